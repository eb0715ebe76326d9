package org.spile.engine.check;

import java.util.HashSet;
import java.util.Set;
import org.spile.api.Finding;
import org.spile.api.Names;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.edit.FieldNames;
import org.spile.engine.edit.Tables;
import org.spile.model.FieldDef;
import org.spile.model.StorageDef;
import org.spile.model.TableDef;

/** The rules for a table's definition. */
final class TableCheck {
    private static final int MOST_FIELDS = 4000;

    private TableCheck() {}

    static void check(Engine engine, TableDef table, Findings findings) {
        if (table.getFields().size() > MOST_FIELDS) {
            findings.error(
                    "too-many-fields",
                    "",
                    "A table can have at most " + Names.count(MOST_FIELDS, "field") + ". Remove some.");
            return;
        }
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
        boolean fieldsAreSound = !findings.hasErrors();
        findings.checkReference(engine.workspace(), StorageDef.class, table.getStorage())
                .flatMap(storage ->
                        findings.attempt("bad-storage", "storage", () -> engine.storageKind(storage.getName())))
                .ifPresent(storage -> {
                    findings.checkOptions("", Definitions.options(table.getOptions()), engine.tableOptions(table));
                    if (fieldsAreSound) {
                        storage.problems(engine.spec(table), engine.registry())
                                .forEach((feature, problem) -> findings.error("storage-limit", feature, problem));
                    }
                });
    }

    private static void checkName(FieldDef field, Set<String> seen, Findings findings) {
        String name = field.getName();
        String feature = name + ".name";
        if (!FieldNames.isLegal(name)) {
            findings.error(
                    "bad-field-name",
                    feature,
                    Values.quote(name)
                            + " cannot name a field. Use up to 60 letters, digits and '_', and start with a letter.",
                    new Finding.Fix("Rename to " + FieldNames.legal(name), feature, FieldNames.legal(name)));
        } else if (!seen.add(Names.upper(name))) {
            findings.error("duplicate-field", feature, "Two fields are named " + name + ". Rename one.");
        }
    }

    private static void checkType(String field, Type type, Findings findings) {
        String feature = field + ".type";
        if (type.shape() == Shape.BINARY) {
            findings.error(
                    "binary-field",
                    feature,
                    "Field " + field + " is " + type.kind()
                            + ", which cannot be activated. Store it as hex text, or remove it.",
                    new Finding.Fix("Store as hex text", feature, type.asText().toString()));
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
