package org.spile.ui.actions;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.widgets.Composite;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.engine.Amounts;
import org.spile.engine.Monitor;
import org.spile.engine.edit.Variants;
import org.spile.engine.generate.Generate;
import org.spile.model.ExtractorDef;
import org.spile.model.workspace.Key;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.BarChart;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.Problems;

/** The Generate Variants dialog. */
final class GenerateVariants {
    private static final Option MODE = Option.choice(
                    "mode",
                    "Mode",
                    Stream.of(Generate.Mode.values()).map(mode -> mode.label).toList())
            .byDefault(Generate.Mode.COUNT.label);
    private static final Option PACKAGE_SIZE = Option.text("package-size", "Package size")
            .byDefault("1000000")
            .matching("[1-9]\\d{0,8}")
            .help("Most rows in a transfer and in a CSV file");
    private static final Option LIMIT =
            Option.text("limit", "Variant limit").matching("[1-9]\\d{0,17}").help("Write a whole number");
    private static final Option UNCHANGING = Option.flag("unchanging", "This field never changes in a row");

    private record Planned(Generate.Order order, List<Generate.Slice> slices) {}

    private final ExtractorDef extractor;
    private final Option field;
    private final Answers answers = new Answers();
    private Optional<BarChart> chart = Optional.empty();
    private volatile Optional<Planned> previewed = Optional.empty();

    GenerateVariants(Key key) {
        extractor = Desk.engine().extractor(key.name());
        field = Option.choice("field", "Partitioning field", Variants.selectionFields(extractor));
    }

    static Optional<String> obstacle(Key key) {
        return Desk.snapshot()
                .find(key)
                .flatMap(entry -> entry.definition()
                        .map(definition -> Generate.obstacle((ExtractorDef) definition, entry.type(), entry.state()))
                        .orElse(Optional.of("its file is damaged")));
    }

    void ask() {
        answers.with("extractor", extractor.getName()).judgedBy(this::problems);
        List.of(field, MODE, PACKAGE_SIZE).forEach(answers::offerDefault);
        var dialog = new FormDialog(
                "Generate Variants",
                "The variants take every row exactly once, later rows too. They replace those that were generated before.",
                "Generate",
                answers);
        dialog.fields(given -> fields())
                .below(this::addChart)
                .button(
                        "Preview",
                        given -> (monitor, cancellation) -> plan(given, monitor, cancellation),
                        planned -> draw(planned) + " Nothing is saved yet.")
                .button("In Dialog", this::generate, outcome -> {
                    previewed.ifPresent(this::draw);
                    dialog.renameCancel(IDialogConstants.CLOSE_LABEL);
                    return outcome;
                })
                .ask(given -> Task.of("Generate variants for " + extractor.getName(), generate(given))
                        .start(outcome -> Ui.status("done", outcome)));
    }

    private List<FormField> fields() {
        List<FormField> fields = new ArrayList<>(List.of(
                FormField.text("extractor", "Extractor").locked(),
                FormField.of(field),
                FormField.text("prefix", "Name prefix"),
                FormField.text("description", "Description prefix"),
                FormField.of(PACKAGE_SIZE),
                FormField.of(MODE),
                FormField.of(LIMIT).captioned(() -> mode(answers.options()).meaningOfLimit)));
        if (Variants.needsUnchanging(Desk.engine(), extractor, answers.get(field.key()))) {
            fields.add(FormField.of(UNCHANGING));
        }
        return fields;
    }

    private Map<String, String> problems(Options given) {
        return new Problems(given)
                .required("prefix", "A name prefix")
                .when(
                        Key.problemWith(given.text("prefix") + "_00001").isPresent(),
                        "prefix",
                        "Use up to 54 letters, digits, '_' and '-', and start with a letter or digit.")
                .required("description", "A description prefix")
                .required(LIMIT.key(), "A variant limit")
                .options(List.of(PACKAGE_SIZE, LIMIT))
                .when(
                        Variants.needsUnchanging(Desk.engine(), extractor, given.text(field))
                                && !given.flag(UNCHANGING),
                        field.key(),
                        given.text(field)
                                + " is not in the key, so a row in which it changes would move between variants. Tick that it never does.")
                .all();
    }

    private void addChart(Composite parent) {
        var bars = new BarChart(parent);
        chart = Optional.of(bars);
        answers.follow(
                bars.control(),
                () -> bars.show("Preview counts the field's values and shows the slices.", List.of(), Amounts::brief));
    }

    private String draw(Planned planned) {
        boolean bySize = planned.order().mode() == Generate.Mode.SIZE;
        LongFunction<String> unit = bySize ? Amounts::bytes : Amounts::brief;
        List<BarChart.Bar> bars = planned.slices().stream()
                .map(slice -> new BarChart.Bar(
                        slice.variant()
                                .getName()
                                .substring(planned.order().prefix().length())
                                .replace("_", ""),
                        bySize ? slice.bytes() : slice.rows(),
                        slice.variant().getName() + ": " + slice.range() + "\n" + Names.count(slice.rows(), "row"),
                        false))
                .toList();
        chart.orElseThrow().show((bySize ? "Size" : "Rows") + " of each variant", bars, unit);
        LongSummaryStatistics sizes =
                bars.stream().mapToLong(BarChart.Bar::value).summaryStatistics();
        return Names.count(bars.size(), "variant") + " of " + unit.apply(sizes.getMin()) + " to "
                + unit.apply(sizes.getMax()) + (bySize ? "." : " rows.");
    }

    /** What was previewed is not counted again. */
    private Planned plan(Options given, Monitor monitor, Cancellation cancellation) {
        var order = new Generate.Order(
                extractor.getName(),
                given.text(field),
                given.text("prefix"),
                given.text("description"),
                given.number(PACKAGE_SIZE),
                mode(given),
                Long.parseLong(given.text(LIMIT)),
                given.flag(UNCHANGING));
        Planned planned = previewed
                .filter(earlier -> earlier.order().equals(order))
                .orElseGet(() -> new Planned(order, new Generate(Desk.engine()).plan(order, monitor, cancellation)));
        previewed = Optional.of(planned);
        return planned;
    }

    private Task.Work<String> generate(Options given) {
        return (monitor, cancellation) -> {
            List<Generate.Slice> slices = plan(given, monitor, cancellation).slices();
            cancellation.check();
            List<String> notes = new Generate(Desk.engine()).save(extractor.getName(), slices);
            Ui.later(() -> Desk.reveal(Key.of(slices.get(0).variant())));
            return ("Generated " + Names.count(slices.size(), "variant") + " for " + extractor.getName() + ". "
                            + String.join(" ", notes))
                    .strip();
        };
    }

    private static Generate.Mode mode(Options given) {
        return Generate.Mode.values()[MODE.choices().indexOf(given.text(MODE))];
    }
}
