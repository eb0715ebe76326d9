package org.spile.engine.check;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.spile.api.Finding;
import org.spile.api.Names;
import org.spile.api.data.Column;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.storage.TableSpec;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.edit.FieldNames;
import org.spile.engine.edit.Tables;
import org.spile.model.FieldDef;
import org.spile.model.StorageDef;
import org.spile.model.TableDef;
import org.spile.model.workspace.Key;

/** The rules for a table's definition. */
final class TableCheck {

    private static final int LONGEST_KEY = 338;

    private TableCheck() {}

    static void check(Engine engine, TableDef table, Findings findings) {
        if (table.getFields().size() > Column.MOST) {
            findings.error(
                    "too-many-fields",
                    "",
                    "A table can have at most " + Names.count(Column.MOST, "field") + ". Remove some.");
            return;
        }
        Optional.of(table.getTargetName())
                .filter(name -> !name.isEmpty())
                .flatMap(Key::problemWith)
                .ifPresent(problem -> findings.error("bad-name", "target-name", problem));
        Set<String> seen = new HashSet<>();
        for (FieldDef field : table.getFields()) {
            checkName(field, seen, findings);
            findings.attempt("bad-type", field.getName() + ".type", () -> Definitions.type(field))
                    .ifPresent(type -> checkType(field.getName(), type, findings));
        }
        if (table.getFields().stream()
                .filter(Definitions::isRequest)
                .noneMatch(field -> Definitions.typeText(field).equals(Tables.REQUEST_TYPE.toString()))) {
            findings.error(
                    "no-request-field",
                    "",
                    "Every table has the field GLREQUEST, " + Tables.REQUEST_TYPE + ". Restore it.");
        } else if (table.getFields().size() == 1) {
            findings.error("no-fields", "", "The table has no fields yet. Add some, or import them.");
        }
        checkKey(table, findings);
        boolean fieldsAreSound = !findings.hasErrors();
        findings.checkReference(engine.workspace(), StorageDef.class, table.getStorage())
                .flatMap(storage ->
                        findings.attempt("bad-storage", "storage", () -> engine.storageKind(storage.getName())))
                .ifPresent(storage -> {
                    findings.checkOptions("", Definitions.options(table.getOptions()), engine.tableOptions(table));
                    if (fieldsAreSound && table.eContainer() == null) {
                        PartitionCheck.estimate(engine, table, findings);
                    }
                    if (fieldsAreSound) {
                        storage.problems(engine.endpoint(engine.storage(table.getStorage())), engine.spec(table))
                                .forEach((feature, problem) -> findings.error("storage-limit", feature, problem));
                    }
                });
    }

    private static void checkKey(TableDef table, Findings findings) {
        List<FieldDef> key = table.getFields().stream().filter(FieldDef::isKey).toList();
        int length = key.stream()
                .flatMap(field -> Engine.attempt(() -> Definitions.type(field)).stream())
                .mapToInt(TableCheck::characters)
                .sum();
        boolean updating = Tables.isUpdating(table);
        // A generated table's key is the source's own, and matters only to Enable update.
        if (length > LONGEST_KEY && (updating || table.eContainer() == null)) {
            findings.error(
                    "long-key",
                    key.get(key.size() - 1).getName() + ".key",
                    "The key fields total " + length + " characters, and may have at most " + LONGEST_KEY
                            + ". Shorten them, or take one out of the key.");
        } else if (updating && key.isEmpty() && table.getFields().size() > 1) {
            findings.error("no-key", "", "Enable update needs a key. Tick Key for the fields that identify a row.");
        }
        Definitions.find(table.getFields(), TableSpec.DELETION_FLAG)
                .filter(flag -> !flag.getName().equals(TableSpec.DELETION_FLAG)
                        || !Definitions.typeText(flag).equals("CHAR(1)")
                        || flag.isKey())
                .ifPresent(flag -> findings.error(
                        "bad-flag",
                        flag.getName() + ".type",
                        "The deletion flag is GLDELFLAG, CHAR(1), and no key. Change it back, or rename it."));
        for (FieldDef field : table.getFields()) {
            if (!field.getReference().isEmpty()
                    && Definitions.find(table.getFields(), field.getReference()).isEmpty()) {
                findings.error(
                        "bad-reference",
                        field.getName() + ".reference",
                        "Field " + field.getName() + " refers to " + field.getReference()
                                + ", which the table does not have. Choose another.",
                        new Finding.Fix("Clear the reference", field.getName() + ".reference", ""));
            }
        }
    }

    /** A number or a date counts by its digits. */
    private static int characters(Type type) {
        return switch (type.shape()) {
            case INT, LONG -> type.integerDigits();
            case BOOLEAN -> 1;
            case DATE -> 8;
            case DOUBLE, TIMESTAMP, INSTANT -> 20;
            default -> type.length();
        };
    }

    private static void checkName(FieldDef field, Set<String> seen, Findings findings) {
        String name = field.getName();
        String feature = name + ".name";
        Optional<String> problem = FieldNames.problemWith(name);
        if (problem.isPresent()) {
            findings.error(
                    "bad-field-name",
                    feature,
                    problem.get(),
                    new Finding.Fix("Rename to " + FieldNames.legal(name), feature, FieldNames.legal(name)));
        } else if (!seen.add(Names.upper(name))) {
            findings.error("duplicate-field", feature, "Two fields are named " + name + ". Rename one.");
        }
    }

    private static void checkType(String field, Type type, Findings findings) {
        String feature = field + ".type";
        if (!type.kind().isStorable()) {
            String as = type.shape() == Shape.BINARY ? "hex text" : "text";
            findings.error(
                    "unstorable-type",
                    feature,
                    "Field " + field + " is " + type.kind() + ", which cannot be activated. Store it as " + as
                            + ", or remove it.",
                    new Finding.Fix("Store as " + as, feature, type.asText().toString()));
        } else if (type.kind().hasLength() && type.length() < 1) {
            findings.error("bad-length", feature, "Field " + field + " needs a length. Enter one.");
        } else if (type.shape() == Shape.DECIMAL
                && (type.length() > Type.MAX_DIGITS || type.decimals() < 0 || type.decimals() > type.length())) {
            findings.error(
                    "bad-length",
                    feature,
                    "Field " + field + " is " + type + ". A decimal has at most " + Type.MAX_DIGITS
                            + " digits, its decimals included.");
        }
    }
}
