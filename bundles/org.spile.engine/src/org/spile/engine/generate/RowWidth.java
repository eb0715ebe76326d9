package org.spile.engine.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.spile.api.data.Column;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.rule.Rule;
import org.spile.api.source.SourceObject;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.edit.Mappings;
import org.spile.model.ExtractorDef;
import org.spile.model.FieldDef;

/**
 * How many bytes a row takes as uncompressed text, or rather more.
 *
 * @param measured the source fields whose lengths the database is to add up
 * @param fixed for all other fields, and for separators and quotes
 */
record RowWidth(List<String> measured, long fixed) {
    private static final int AROUND_A_TEXT = "\"\",".length();

    /** For a text of any length that a rule makes. */
    private static final int GUESSED_TEXT = 100;

    static RowWidth of(Engine engine, ExtractorDef extractor, SourceObject object) {
        List<String> measured = new ArrayList<>();
        long fixed = 0;
        for (FieldDef field : engine.tableOf(extractor).getFields()) {
            Type type = Definitions.type(field);
            Optional<Column> source = Mappings.of(extractor, field.getName())
                    .filter(mapping -> mapping.getRule().equals(Rule.DIRECT))
                    .flatMap(mapping -> object.find(mapping.getSource()))
                    .filter(column ->
                            type.shape() == Shape.TEXT && column.type().shape() == Shape.TEXT);
            source.ifPresent(column -> measured.add(column.name()));
            fixed += source.isPresent() ? AROUND_A_TEXT : widest(type);
        }
        return new RowWidth(measured, fixed);
    }

    private static int widest(Type type) {
        return switch (type.shape()) {
            case TEXT, BINARY -> (type.length() == 0 ? GUESSED_TEXT : type.length()) + AROUND_A_TEXT;
            case INT, LONG, DECIMAL -> type.integerDigits() + type.decimals() + "-.,".length();
            case DATE, BOOLEAN -> "2024-01-31,".length();
            default -> "2024-01-31T23:59:59.999999Z,".length();
        };
    }
}
