package org.spile.engine.edit;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.spile.api.Names;
import org.spile.api.Registry;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Type;
import org.spile.api.storage.TableSpec;
import org.spile.engine.Definitions;
import org.spile.model.FieldDef;
import org.spile.model.ModelFactory;
import org.spile.model.TableDef;

/** Changes to a table's list of fields. GLREQUEST stays, whatever is asked. */
public final class FieldList {
    /** Of a paste, with its headings. */
    private static final int MOST_ROWS = Column.MOST + 1;

    private FieldList() {}

    /** A placeholder to be named and typed. */
    public static FieldDef blank(TableDef table) {
        return Definitions.field(Column.of(
                FieldNames.assign(List.of("FIELD"), Definitions.names(table.getFields()))
                        .get(0),
                Type.text(10)));
    }

    public static void addDeletionFlag(TableDef table) {
        if (Definitions.find(table.getFields(), TableSpec.DELETION_FLAG).isEmpty()) {
            Tables.append(
                    table,
                    List.of(Definitions.field(
                            new Column(TableSpec.DELETION_FLAG, Type.text(1), false, "Deletion flag", "", ""))));
        }
    }

    /** Moves the fields at these ascending positions by one. False if the first or last is at the edge. */
    public static boolean move(TableDef table, List<Integer> positions, int by) {
        if (positions.stream()
                .anyMatch(position ->
                        position + by < 0 || position + by >= table.getFields().size())) {
            return false;
        }
        positions.stream()
                .sorted(Comparator.comparingInt(position -> -by * position))
                .forEach(position -> table.getFields().move(position + by, (int) position));
        return true;
    }

    /** Takes the element's type, and its label if the field has none. */
    public static void applyElement(Registry registry, FieldDef field, Column element) {
        field.setDataElement(element.type().kind().isStorable() ? element.name() : "");
        Definitions.setType(
                field,
                element.type().kind().isStorable() ? Tables.typeFor(registry, element, field.isKey()) : element.type());
        if (field.getDescription().isEmpty()) {
            field.setDescription(Definitions.oneLine(element.description()));
        }
    }

    /**
     * Reads rows from a spreadsheet: name, key, data element, type, length, decimals, short text, partitioning and
     * reference field, of which only the name is needed. A first row of headings may give another order.
     */
    public static List<FieldDef> parse(String text, TableDef table) {
        List<List<String>> rows = rows(text);
        List<String> order = List.of(
                "name",
                "key",
                "dataelement",
                "type",
                "length",
                "decimals",
                "shorttext",
                "partitioning",
                "referencefield");
        List<String> headings = rows.get(0).stream()
                .map(cell -> Names.lower(cell)
                        .replaceAll("\\W", "")
                        .replaceFirst("^field(name)?$", "name")
                        .replaceFirst("^(description|text)$", "shorttext")
                        .replaceFirst("^datatype$", "type"))
                .toList();
        boolean headed = headings.contains("name")
                && headings.stream().filter(order::contains).count() > 1;
        List<String> columns = headed ? headings : order;
        List<FieldDef> fields = new ArrayList<>();
        for (List<String> row : rows.subList(headed ? 1 : 0, rows.size())) {
            UnaryOperator<String> cell = column -> columns.contains(column) && columns.indexOf(column) < row.size()
                    ? row.get(columns.indexOf(column))
                    : "";
            if (!cell.apply("name").equalsIgnoreCase(TableSpec.REQUEST)) {
                fields.add(field(cell));
            }
        }
        List<String> names = FieldNames.assign(Definitions.names(fields), Definitions.names(table.getFields()));
        IntStream.range(0, fields.size()).forEach(i -> fields.get(i).setName(names.get(i)));
        return fields;
    }

    private static List<List<String>> rows(String text) {
        try (CSVParser parser = CSVFormat.TDF.parse(new StringReader(text))) {
            List<List<String>> rows = parser.stream()
                    .map(CSVRecord::toList)
                    .filter(row -> !String.join("", row).isBlank())
                    .limit(MOST_ROWS + 1)
                    .toList();
            if (rows.size() > MOST_ROWS) {
                throw SpileException.invalid("The rows are more than a table's limit of "
                        + Names.count(Column.MOST, "field") + ". Paste fewer.");
            } else if (!rows.isEmpty()) {
                return rows;
            }
        } catch (IOException | UncheckedIOException e) {
            throw SpileException.usage(
                    "The text has a quote that is not closed. Copy the rows from the spreadsheet again.");
        }
        throw SpileException.usage("There are no rows to paste. Copy some from a spreadsheet first.");
    }

    private static FieldDef field(UnaryOperator<String> cell) {
        FieldDef field = ModelFactory.eINSTANCE.createFieldDef();
        field.setName(cell.apply("name"));
        Predicate<String> ticked = column -> Features.parse(
                        cell.apply(column),
                        "(?i)|x|true|yes|1|false|no|0",
                        "X or nothing for the " + column + " of " + field.getName()
                                + ", or start with a row of headings such as Name, Type, Length")
                .matches("(?i)x|true|yes|1");
        ToIntFunction<String> number = column -> Integer.parseInt("0"
                + Features.parse(
                        cell.apply(column), "\\d{0,8}", "a number for the " + column + " of " + field.getName()));
        field.setKey(ticked.test("key"));
        field.setPartition(ticked.test("partitioning"));
        field.setDataElement(cell.apply("dataelement"));
        field.setLength(number.applyAsInt("length"));
        field.setDecimals(number.applyAsInt("decimals"));
        if (cell.apply("type").contains("(")) {
            Definitions.setType(field, Type.parse(cell.apply("type")));
        } else {
            setKind(field, cell.apply("type"));
        }
        field.setDescription(Definitions.oneLine(cell.apply("shorttext")));
        field.setReference(cell.apply("referencefield"));
        return field;
    }

    /** DATS is a date, as it is on import; in a key it stays text. */
    static void setKind(FieldDef field, String kind) {
        field.setType(Map.of("DATS", field.isKey() ? "DATS" : "DATE", "INT1", "INT4", "INT2", "INT4", "SSTR", "CHAR")
                .getOrDefault(Names.upper(kind), Names.upper(kind)));
        Kind.named(field.getType())
                .ifPresent(known -> Definitions.setType(
                        field, Type.of(known, known.usualLength().orElse(field.getLength()), field.getDecimals())));
    }
}
