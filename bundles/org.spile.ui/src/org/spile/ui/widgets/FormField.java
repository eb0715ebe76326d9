package org.spile.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.source.Catalog;
import org.spile.model.workspace.ObjectKind;

/**
 * One control of a {@link Form}.
 *
 * @param caption a line of explanation under it
 */
public record FormField(
        Option option, Optional<ValueHelp> help, boolean wide, boolean readOnly, Optional<Supplier<String>> caption) {
    public static FormField of(Option option) {
        Optional<ValueHelp> proposals =
                option.kind() == Option.Kind.TEXT && !option.choices().isEmpty()
                        ? Optional.of(ValueHelp.of(
                                option.label(),
                                () -> option.choices().stream()
                                        .map(choice -> new Catalog.Entry(choice, ""))
                                        .toList()))
                        : Optional.empty();
        return new FormField(option, proposals, false, false, Optional.empty());
    }

    public static FormField text(String feature, String label) {
        return of(Option.text(feature, label));
    }

    /** For the name of a workspace object. */
    public static FormField reference(ObjectKind kind, String label) {
        return text(kind.noun(), label).with(ValueHelp.objects(kind, entry -> true));
    }

    /** Those of the options that count, given the model's values. */
    public static List<FormField> visible(List<Option> options, FormModel model) {
        var values =
                new Options(options.stream().collect(Collectors.toMap(Option::key, option -> model.get(option.key()))));
        return options.stream()
                .filter(option -> option.isVisible(values, options))
                .map(FormField::of)
                .toList();
    }

    public FormField with(ValueHelp valueHelp) {
        return new FormField(option, Optional.of(valueHelp), wide, readOnly, caption);
    }

    /** Takes a whole row. */
    public FormField widened() {
        return new FormField(option, help, true, readOnly, caption);
    }

    public FormField locked() {
        return new FormField(option, help, wide, true, caption);
    }

    public FormField captioned(Supplier<String> text) {
        return new FormField(
                option,
                help,
                wide,
                readOnly,
                Optional.of(text).filter(any -> !text.get().isEmpty()));
    }

    public String feature() {
        return option.key();
    }
}
