package org.spile.sap.bw;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.source.Condition;
import org.spile.sap.SystemTables;

/** Gives amounts and quantities their currency or unit, as BW defines it, and refuses what cannot be read from a table. */
final class KeyFigures {
    private final Map<String, SystemTables.Row> rows = new HashMap<>();

    KeyFigures(Metadata metadata, List<String> names) {
        metadata.optional("RSDKYF", new Condition.In("KYFNM", names), "KYFNM", "NCUMFL?", "UNINM?", "FIXCUKY?")
                .forEach(row -> rows.put(row.text("KYFNM"), row));
    }

    void requireCumulative(String cube) {
        List<String> stocks = rows.values().stream()
                .filter(row -> !row.text("NCUMFL").isEmpty())
                .map(row -> row.text("KYFNM"))
                .sorted()
                .toList();
        if (!stocks.isEmpty()) {
            throw SpileException.invalid(
                    "InfoCube " + cube + " has non-cumulative key figures, which BW computes and does not store: "
                            + String.join(", ", stocks) + ". Read them through a BEx query.");
        }
    }

    /** @param fieldOf gives the field that holds a unit InfoObject, if the provider has one */
    Optional<String> reference(String keyFigure, Function<String, Optional<String>> fieldOf) {
        return Optional.ofNullable(rows.get(keyFigure))
                .flatMap(row -> row.text("FIXCUKY").isEmpty()
                        ? fieldOf.apply(row.text("UNINM"))
                        : Optional.of("'" + row.text("FIXCUKY") + "'"));
    }

    /** For a DSO, whose dictionary entries name no field for a fixed currency. */
    static List<Column> withFixedCurrencies(Metadata metadata, List<Column> columns) {
        List<String> amounts = Column.names(columns.stream()
                .filter(column -> column.type().kind() == Kind.CURR)
                .toList());
        Map<String, String> byField = new HashMap<>();
        metadata.optional("RSDIOBJ", new Condition.In("FIELDNM", amounts), "IOBJNM", "FIELDNM")
                .forEach(row -> byField.put(row.text("FIELDNM"), row.text("IOBJNM")));
        var figures = new KeyFigures(metadata, List.copyOf(byField.values()));
        return columns.stream()
                .map(column -> figures.reference(byField.getOrDefault(column.name(), ""), unit -> Optional.empty())
                        .map(fixed -> new Column(
                                column.name(),
                                column.type(),
                                column.key(),
                                column.description(),
                                column.dataElement(),
                                fixed))
                        .orElse(column))
                .toList();
    }
}
