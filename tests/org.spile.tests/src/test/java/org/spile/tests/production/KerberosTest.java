package org.spile.tests.production;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.spile.api.Endpoint;
import org.spile.api.Kerberos;
import org.spile.api.storage.TableSpec;
import org.spile.cli.Main;
import org.spile.tests.support.Cluster;
import org.spile.tests.support.Db;
import org.spile.tests.support.Duck;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.Project;

/** Against the dev cluster's KDC, secured HDFS and secured Hive. */
class KerberosTest extends OnDisk {
    private final String root = "/tests/" + UUID.randomUUID();

    @Test
    void twoPrincipalsAndAnUnsecuredClusterWorkInOneProcessOnEveryJava() throws Exception {
        source("h2", "").execute("CREATE TABLE T (ID INT PRIMARY KEY) AS VALUES (1)");
        Cluster.addSecured(project, "A", root + "-a", "alice");
        Cluster.addSecured(project, "B", root + "-b", "bob");
        project.ok("set B keytab= principal= ticket-cache=%s", Cluster.realm().resolve("bob.tickets"));
        project.ok("storage add C --url %s", Cluster.urls("hdfs").get(0) + root);
        project.ok("storage add D --url %s", Cluster.urls("hdfs").get(1) + root + "-d");
        for (String storage : List.of("A", "B", "C", "D")) {
            project.ok("extractor create Z" + storage + " --source SRC:T --header --package ALL --storage " + storage);
        }
        project.ok("activate --all");
        project.ok("run --package ALL");
        assertEquals("alice", Cluster.owner(root + "-a/src/ZA/glrequest=0000000001"));
        assertEquals("bob", Cluster.owner(root + "-b/src/ZB/glrequest=0000000001"));
        int request = 1;
        for (Path java : Project.otherJavas()) {
            assertEquals(
                    0,
                    project.start(java, List.of(), Main.class, "run --package ALL")
                            .waitFor(),
                    project.processLog());
            String partition = "/glrequest=" + TableSpec.requestId(++request);
            assertEquals("alice", Cluster.owner(root + "-a/src/ZA" + partition));
            assertEquals("bob", Cluster.owner(root + "-b/src/ZB" + partition));
        }
        project.ok("set B url=hdfs://secure%s", root + "-a");
        Expect.contains(project.fails(4, "storage test B"), "Permission denied", "bob");
    }

    @Test
    void aWrongLoginIsNamed() {
        Cluster.addSecured(project, "A", root, "alice");
        project.ok("set A keytab=%s", Cluster.realm().resolve("bob.keytab"));
        Expect.contains(project.fails(4, "storage test A"), "Kerberos", "storage A", "no key for the principal");
        project.ok("set A keytab= ticket-cache=nowhere");
        Expect.contains(project.fails(4, "storage test A"), "no valid ticket", "kinit");
    }

    @Test
    void aKeytabsLoginServesUntilTheKeytabChanges() throws IOException {
        Cluster.addSecured(project, "A", root, "alice");
        Path keytab = Files.copy(Cluster.realm().resolve("alice.keytab"), folder.resolve("own.keytab"));
        project.ok("set A keytab=%s", keytab);
        Endpoint endpoint = project.engine().endpoint(project.engine().storage("A"));
        Set<Object> tickets = Set.copyOf(Kerberos.subject(endpoint).getPrivateCredentials());
        project.ok("storage test A");
        assertTrue(Kerberos.subject(endpoint).getPrivateCredentials().containsAll(tickets));

        Files.write(keytab, Files.readAllBytes(Cluster.realm().resolve("bob.keytab")));
        Expect.contains(project.fails(4, "storage test A"), "no key for the principal");
    }

    @Test
    void aLoadOutlastsItsTicket() throws Exception {
        source("postgres", "").execute("CREATE VIEW v AS SELECT 1 i WHERE pg_sleep(8) IS NOT NULL");
        Cluster.addSecured(project, "A", root, "alice");
        project.ok("extractor create Z --source SRC:v --storage A --header");
        // An open connection needs no ticket, so none is kept open.
        project.ok("set A ipc.client.connection.maxidletime=200");
        project.ok("storage test A");
        Path brief = Files.writeString(
                folder.resolve("krb5.conf"),
                "[libdefaults]\nticket_lifetime = 5\n"
                        + Files.readString(Cluster.realm().resolve("krb5.conf")).replace("[libdefaults]", ""));
        project.ok("set A krb5-conf=");
        project.ok("activate Z");
        assertEquals(
                0,
                project.start(List.of("-Djava.security.krb5.conf=" + brief), Main.class, "run Z")
                        .waitFor(),
                project.processLog());
        assertFalse(project.processLog().contains("another follows"), project.processLog());
        assertEquals(List.of("1"), Duck.select("i", Cluster.download("kerberos", root, folder)));
    }

    @Test
    void hiveTakesTheSameLoginOnEveryJava() throws Exception {
        source("h2", "").execute("CREATE TABLE T (ID INT PRIMARY KEY) AS VALUES (4711)");
        Cluster.urls("kerberos-hive");
        Files.copy(
                Cluster.project().root.resolve("storages/DEV_KERBEROS_HIVE.xml"),
                project.root.resolve("storages/DEV_KERBEROS_HIVE.xml"));
        String name = Db.uniqueName();
        project.ok("extractor create " + name + " --source SRC:T --storage DEV_KERBEROS_HIVE");
        project.ok("activate " + name);
        project.ok("run " + name);
        Expect.contains(project.ok("browse " + name), "4711", "0000000001");
        for (Path java : Project.otherJavas()) {
            assertEquals(
                    0, project.start(java, List.of(), Main.class, "run " + name).waitFor(), project.processLog());
            Expect.contains(project.processLog(), "Replaced request");
        }
        project.ok("set DEV_KERBEROS_HIVE principal=bob@SPILE.TEST");
        Expect.contains(project.fails(4, "storage test DEV_KERBEROS_HIVE"), "no key for the principal");
    }
}
