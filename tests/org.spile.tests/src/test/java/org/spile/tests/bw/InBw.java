package org.spile.tests.bw;

import java.util.List;
import java.util.stream.Stream;
import org.spile.tests.support.Db;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.SapSystem;

/** A project whose source SRC is a BW system. */
abstract class InBw extends OnDisk {
    Db db;
    SapSystem sap;

    void connect(String kind) {
        db = Db.of(kind, folder);
        sap = new SapSystem(db);
        db.insert("TCURX", List.of(List.of("JPY", 0)));
        db.addTo(project, "source add SRC", "--client 100");
    }

    /** Adds rows to one of BW's own tables. Commas separate their values. */
    void put(String table, String columns, String... rows) {
        db.execute("CREATE TABLE IF NOT EXISTS `" + table + "` (`" + columns.replace(" ", "` VARCHAR(60), `")
                + "` VARCHAR(60))");
        if (rows.length > 0) {
            db.insert(
                    table,
                    Stream.of(rows).map(row -> List.of(row.split(",", -1))).toList());
        }
    }

    void addDso(String name, String type, String log) {
        put("RSDODSO", "ODSOBJECT OBJVERS ODSOTYPE", name + ",A," + type, name + ",M,T");
        put("RSBASIDOC", "SLOGSYS RLOGSYS TSPREFIX", "BW,BW,OA");
        put("RSTSODS", "ODSNAME_TECH ODSNAME USERAPP VERSION", log + ",8" + name + "_OA,CHANGELOG,000");
        noteActivations();
    }

    void noteActivations(String... rows) {
        put("RSODSACTREQ", "ODSOBJECT REQUEST ACTREQUEST OPERATION STATUS TIMESTAMP", rows);
    }
}
