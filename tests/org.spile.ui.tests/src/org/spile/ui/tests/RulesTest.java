package org.spile.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Locale;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.spile.api.SpileException;
import org.spile.engine.edit.Mappings;
import org.spile.model.ExtractorDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.tree.ExtractorsView;
import org.spile.ui.views.PreviewView;

class RulesTest extends InWorkbench {
    @Test
    void aRoutineIsWrittenMendedPreviewedAndDeletedUndoably() {
        Table mapping = open("ZROUTINE", "KNA1");
        Shell dialog = editRule(mapping, 3, "NAME1");
        bot.enter(dialog, "rule", "Routine");
        var code = (StyledText) bot.field(dialog, "code");
        bot.run(() -> code.setText(
                "if (record.text(\"LAND1\").equals(\"US\")) skip();\nreturn value.toUpperCas(Locale.ROOT);"));
        bot.awaitText(dialog, "Line 2: The method toUpperCas");
        assertNotNull(bot.get(() -> code.getLineBackground(1)));
        assertNull(bot.get(() -> code.getLineBackground(0)));
        assertEquals(SWT.BOLD, bot.get(() -> code.getStyleRangeAtOffset(0).fontStyle));
        screenshot("routineWithAMistake");
        bot.run(() -> {
            code.setText("return value.toUpperCase(Locale.ROOT) + LAND");
            code.setCaretOffset(code.getCharCount());
            var key = new Event();
            key.keyCode = ' ';
            key.stateMask = SWT.CTRL;
            code.notifyListeners(SWT.KeyDown, key);
        });
        bot.until("the completion", () -> code.getText().endsWith("+ record.text(\"LAND1\")"));
        bot.run(() -> code.append(";"));
        bot.awaitText(dialog, "It compiles");
        confirm(dialog, "OK");
        Table preview = bot.table(bot.window(), "→ NAME1");
        assertEquals(bot.cell(preview, 0, "NAME1").toUpperCase(Locale.ROOT) + "DE", bot.cell(preview, 0, "→ NAME1"));

        confirm(fill(editRule(mapping, 3, "NAME1"), "rule", "Direct"), "OK");
        bot.until("the preview to change", preview::isDisposed);
        assertEquals("", routine());
        bot.run(() -> Ui.page().activate(Ui.page().getActiveEditor()));
        bot.command("org.eclipse.ui.edit.undo");
        assertTrue(routine().startsWith("return value.toUpperCase"));
        bot.table(bot.window(), "→ NAME1");
    }

    @Test
    void aTextFieldIsAddedAndTheCustomizingGenerated() {
        Table mapping = open("ZTEXTS", "MARA");
        bot.moveTo(mapping, 5, "Rule");
        bot.contextMenu(mapping, "Add Text Field");
        bot.awaitCell(bot.table(bot.window(), "→ MTART_TEXT"), 0, "→ MTART_TEXT", "Finished product");
        screenshot("textField");
        bot.contextMenu(mapping, "Customize Meaningful Values");
        Table entries = bot.table(bot.window(), "Reference table");
        bot.press(bot.window(), "Generate Content");
        bot.awaitCell(entries, 2, "Reference table", "T003T");
        bot.type(entries, 2, "Text length", "long");
        bot.awaitText(bot.window(), "Text length cannot be 'long'");
    }

    @Test
    void anAmountGetsAConstantCurrency() {
        Table mapping = open("ZYEN", "VBAK");
        Shell dialog = fill(editRule(mapping, 8, "NETWR"), "currency kind", "Constant", "currency", "JPY");
        screenshot("currencyRule");
        confirm(dialog, "OK");
        bot.awaitCell(mapping, 8, "Rule", "Currency: 'JPY'");

        Table preview = bot.table(bot.window(), "→ NETWR");
        assertEquals(bot.cell(preview, 0, "NETWR").replace(".", "") + ".00000", bot.cell(preview, 0, "→ NETWR"));
    }

    private Table open(String extractor, String table) {
        addExtractor(extractor, table);
        bot.run(() -> PreviewView.showFailure(new Key(ObjectKind.EXTRACTOR, extractor), SpileException.failed("")));
        bot.contextMenu(bot.select(ExtractorsView.ID, extractor), "Open");
        return bot.table(bot.window(), "Source field");
    }

    private Shell editRule(Table mapping, int row, String field) {
        bot.moveTo(mapping, row, "Rule");
        bot.contextMenu(mapping, "Edit Rule…");
        return bot.dialog("Rule for " + field);
    }

    private String routine() {
        return bot.get(() -> Mappings.of(
                        (ExtractorDef) Editors.current(new Key(ObjectKind.EXTRACTOR, "ZROUTINE")), "NAME1")
                .orElseThrow()
                .getCode());
    }
}
