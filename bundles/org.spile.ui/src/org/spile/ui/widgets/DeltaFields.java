package org.spile.ui.widgets;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.Option;
import org.spile.api.delta.Delta;
import org.spile.engine.Engine;
import org.spile.ui.core.Desk;

/** The controls for an extractor's delta: its type, and what that type takes. */
public final class DeltaFields {
    private static final String FIELDS = "delta-fields";

    private DeltaFields() {}

    public static List<FormField> of(FormModel model, ValueHelp sourceFields) {
        List<Delta> types = Desk.engine().registry().all(Delta.class);
        Option choice = Option.choice(
                        "delta-type",
                        "Delta type",
                        Stream.concat(Stream.of(Delta.FULL), types.stream().map(Delta::id))
                                .distinct()
                                .toList())
                .help(types.stream()
                        .map(type -> type.id() + ": " + type.description())
                        .collect(Collectors.joining("\n")));
        return Stream.concat(
                        Stream.of(FormField.of(choice)),
                        following(model.get(choice.key())).stream()
                                .map(option -> option.key().equals(FIELDS)
                                        ? FormField.of(option).with(sourceFields)
                                        : FormField.of(option)))
                .toList();
    }

    /** What is asked for once this type has been chosen. */
    public static List<Option> following(String id) {
        return Engine.attempt(() -> Desk.engine().registry().get(Delta.class, id)).stream()
                .flatMap(type -> Stream.concat(
                        type.fieldsHelp().map(Option.text(FIELDS, "Delta field")::help).stream(),
                        type.options().stream()))
                .toList();
    }
}
