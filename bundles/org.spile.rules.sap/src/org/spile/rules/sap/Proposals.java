package org.spile.rules.sap;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.source.Catalog;
import org.spile.api.source.Domain;
import org.spile.api.source.SourceObject;

/** Proposes a data element's way to its texts, from the dictionary. */
final class Proposals {
    /** Shorter fields of a master data table are codes themselves. */
    private static final int SHORTEST_NAME = 20;

    private Proposals() {}

    static Optional<Options> of(Column column, Catalog catalog) {
        Type type = column.type();
        // Clients and currencies are read best as they are, and amounts depend on the latter.
        if (type.kind() == Kind.CLNT
                || type.kind() == Kind.CUKY
                || type.shape() != Shape.TEXT && type.shape() != Shape.INT) {
            return Optional.empty();
        } else if (column.dataElement().equals("RSSID")) {
            return Optional.of(Options.NONE.with(MeaningfulRule.WAY, MeaningfulRule.SID));
        }
        Domain domain = catalog.domainOf(column.dataElement());
        return exit(domain, "CUNIT", "ISOLA")
                .or(() -> Optional.of(Options.NONE.with(MeaningfulRule.WAY, MeaningfulRule.FIXED_VALUES))
                        .filter(any -> !domain.fixedValues().isEmpty()))
                .or(() -> table(domain, column, catalog))
                .or(() -> exit(domain, "ALPHA", "MATN1"));
    }

    private static Optional<Options> exit(Domain domain, String... known) {
        return Optional.of(domain.conversion()).filter(List.of(known)::contains).map(exit -> {
            Options options = Options.NONE
                    .with(MeaningfulRule.WAY, MeaningfulRule.CONVERSION)
                    .with(MeaningfulRule.EXIT, exit);
            return exit.matches("CUNIT|ISOLA") ? options.with(MeaningfulRule.LENGTH, "3") : options;
        });
    }

    private static Optional<Options> table(Domain domain, Column column, Catalog catalog) {
        boolean ofTexts = !domain.textTable().isEmpty();
        return readable(ofTexts ? domain.textTable() : domain.valueTable(), catalog)
                .flatMap(table -> {
                    List<Column> texts = table.columns().stream()
                            .filter(field -> !field.key() && field.type().kind() == Kind.CHAR)
                            .toList();
                    Optional<Column> text = texts.stream()
                            .filter(field -> field.type().length() >= SHORTEST_NAME)
                            .findFirst()
                            .or(() -> texts.stream()
                                    .filter(any -> ofTexts)
                                    .max(Comparator.comparingInt(
                                            field -> field.type().length())));
                    return TextTables.codeField(table, column)
                            .flatMap(code -> text.map(found -> way(
                                            MeaningfulRule.TABLE, found.type().length())
                                    .with(MeaningfulRule.TEXT_TABLE, table.name())
                                    .with(MeaningfulRule.TEXT_FIELD, found.name())
                                    .with(MeaningfulRule.CODE_FIELD, code.name())));
                });
    }

    /** Many of SAP's small tables are pooled. */
    private static Optional<SourceObject> readable(String table, Catalog catalog) {
        try {
            return table.isEmpty() ? Optional.empty() : Optional.of(catalog.describe(table));
        } catch (SpileException e) {
            if (e.reason() != SpileException.Reason.INVALID) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private static Options way(String way, int length) {
        return Options.NONE.with(MeaningfulRule.WAY, way).with(MeaningfulRule.LENGTH, String.valueOf(length));
    }
}
