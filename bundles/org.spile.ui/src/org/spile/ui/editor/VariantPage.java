package org.spile.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.spile.api.Names;
import org.spile.api.Option;
import org.spile.api.SpileException;
import org.spile.api.UserText;
import org.spile.api.source.Catalog;
import org.spile.api.source.SelectOption;
import org.spile.engine.RowCounts;
import org.spile.engine.edit.Variants;
import org.spile.model.ExtractorDef;
import org.spile.model.RangeDef;
import org.spile.model.VariantDef;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Form;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.Grid;
import org.spile.ui.widgets.GridColumn;
import org.spile.ui.widgets.GridEditor;
import org.spile.ui.widgets.Notice;
import org.spile.ui.widgets.ValueHelp;

/** A variant: its package size, and its select-options. */
final class VariantPage implements Page {
    private static final List<Catalog.Entry> SIGNS =
            List.of(new Catalog.Entry("I", "Include"), new Catalog.Entry("E", "Exclude"));
    private static final List<Catalog.Entry> OPERATORS = List.of(
            new Catalog.Entry("EQ", "EQ  equal to"), new Catalog.Entry("NE", "NE  not equal to"),
            new Catalog.Entry("GT", "GT  greater than"), new Catalog.Entry("GE", "GE  at least"),
            new Catalog.Entry("LT", "LT  less than"), new Catalog.Entry("LE", "LE  at most"),
            new Catalog.Entry("BT", "BT  between"), new Catalog.Entry("NB", "NB  not between"),
            new Catalog.Entry("CP", "CP  matches pattern"), new Catalog.Entry("NP", "NP  does not match"));

    private final Draft draft;
    private final Form form;
    private final Grid<Integer> grid;
    private final GridEditor<Integer> editor;
    private final Notice notice;

    VariantPage(Composite parent, Draft draft) {
        this.draft = draft;
        form = new Form(parent, draft, 2, this::fields);
        Ui.toolBar(
                parent,
                List.of(
                        Ui.action("Add", "add", this::add),
                        Ui.action("Paste Values", "paste", this::paste),
                        Ui.action("Delete", "delete", this::delete),
                        Ui.action("Count Rows", "search", this::count)));
        grid = new Grid<>(
                parent,
                SWT.MULTI | SWT.BORDER,
                List.of(
                        column("Field", 16, RangeDef::getField, RangeDef::setField)
                                .findings(row -> draft.findings("where." + (row + 1)))
                                .choices(row -> Variants.selectionFields(extractor()).stream()
                                        .map(field -> new Catalog.Entry(field, field))
                                        .toList()),
                        column("Sign", 10, range -> describe(SIGNS, range.getSign()), RangeDef::setSign)
                                .choices(row -> SIGNS),
                        column("Option", 20, range -> describe(OPERATORS, range.getOperator()), RangeDef::setOperator)
                                .choices(row -> OPERATORS),
                        column("Value", 22, RangeDef::getLow, RangeDef::setLow).help(this::values),
                        column(
                                        "To",
                                        22,
                                        range -> Variants.typed(range).isInterval() ? range.getHigh() : "",
                                        VariantPage::setHigh)
                                .help(this::values)));
        editor = grid.editable();
        notice = new Notice(parent);
        draft.follow(grid.control(), () -> {
            grid.show(IntStream.range(0, ranges().size()).boxed().toList());
            notice.show(
                    "",
                    ranges().isEmpty()
                            ? "With no selection the variant takes all rows. Add one, or paste a list of values."
                            : "");
        });
    }

    @Override
    public void reveal(String feature) {
        if (feature.startsWith("where.")) {
            editor.moveTo(Integer.parseInt(feature.substring("where.".length())) - 1, "Value");
        } else if (!form.focus(feature)) {
            grid.control().setFocus();
        }
    }

    @Override
    public void finishTyping() {
        editor.finishTyping();
    }

    private List<FormField> fields() {
        List<FormField> fields = new ArrayList<>(List.of(
                FormField.text("description", "Description"),
                FormField.of(Option.text("package-size", "Package size")
                        .help("Most rows in a transfer and in a CSV file; empty for 1,000,000"))));
        if (!draft.get("unchanging").isEmpty() || !draft.findings("unchanging").isEmpty()) {
            fields.add(FormField.of(Option.text("unchanging", "Never changes")
                    .help("The selected fields outside the key whose value never changes in a row")));
        }
        return fields;
    }

    private GridColumn<Integer> column(
            String heading, int characters, Function<RangeDef, String> text, BiConsumer<RangeDef, String> setter) {
        return GridColumn.<Integer>of(heading, characters, row -> text.apply(ranges().get(row)))
                .editable(
                        row -> true,
                        (row, value) -> edit(ranges -> {
                            setter.accept(ranges.get(row), value);
                            ranges.get(row).setStored(false);
                        }));
    }

    /** Typing an upper bound makes the row an interval. */
    private static void setHigh(RangeDef range, String high) {
        range.setHigh(high);
        if (!high.isEmpty() && !Variants.typed(range).isInterval()) {
            range.setOperator("BT");
        }
    }

    private ValueHelp values(int row) {
        ExtractorDef extractor = extractor();
        String field = ranges().get(row).getField();
        return ValueHelp.inSource(
                "Value of " + field,
                extractor::getSource,
                (source, pattern) -> RowCounts.values(source, extractor, field, pattern));
    }

    private void add() {
        append(List.of(""));
        editor.moveTo(ranges().size() - 1, "Value");
        editor.edit("");
    }

    private void paste() {
        List<String> values = UserText.entries(Ui.clipboardText());
        if (values.isEmpty()) {
            throw SpileException.usage("The clipboard holds no text. Copy a list with one value a line first.");
        }
        append(values);
    }

    /** With the field and sign of the selected row. */
    private void append(List<String> values) {
        finishTyping();
        Optional<RangeDef> model = grid.selection().stream().findFirst().map(ranges()::get);
        String field = model.map(RangeDef::getField)
                .or(() -> Variants.selectionFields(extractor()).stream().findFirst())
                .orElseThrow(
                        () -> SpileException.usage("Extractor " + extractor().getName()
                                + " has no selection field. Tick Selection in its mapping, and save it."));
        String sign = model.map(RangeDef::getSign).orElse("I");
        edit(ranges ->
                values.forEach(value -> ranges.add(Variants.range(new SelectOption(field, sign, "EQ", value, "")))));
    }

    private void delete() {
        finishTyping();
        List<Integer> rows = grid.selection();
        edit(ranges -> ranges.removeAll(rows.stream().map(ranges::get).collect(Collectors.toSet())));
    }

    private void count() {
        finishTyping();
        var variant = (VariantDef) draft.current();
        notice.show("progress", "Counting…");
        Consumer<Runnable> whileShown = work -> Optional.of(work)
                .filter(any -> !grid.control().isDisposed() && variant == draft.current())
                .ifPresent(Runnable::run);
        Task.of(
                        "Count the rows of " + draft.key().name(),
                        (monitor, cancellation) -> RowCounts.matching(Desk.engine(), variant, cancellation))
                .onFailure(
                        failure -> whileShown.accept(() -> notice.show("error", String.valueOf(failure.getMessage()))))
                .start(rows -> whileShown.accept(
                        () -> notice.show("done", "The selection matches " + Names.count(rows, "row") + ".")));
    }

    private void edit(Consumer<List<RangeDef>> change) {
        draft.edit(copy -> change.accept(((VariantDef) copy).getRanges()));
    }

    private List<RangeDef> ranges() {
        return ((VariantDef) draft.current()).getRanges();
    }

    private ExtractorDef extractor() {
        return Desk.engine().extractor(draft.key().extractor().name());
    }

    private static String describe(List<Catalog.Entry> choices, String code) {
        return choices.stream()
                .filter(choice -> choice.name().equals(code))
                .findFirst()
                .map(Catalog.Entry::description)
                .orElse(code);
    }
}
