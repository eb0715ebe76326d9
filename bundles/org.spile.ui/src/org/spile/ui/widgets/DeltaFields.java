package org.spile.ui.widgets;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.Option;
import org.spile.api.delta.Delta;
import org.spile.api.source.Provider;
import org.spile.engine.Engine;
import org.spile.ui.core.Desk;

/** The controls for an extractor's delta: its type, and what that type takes. */
public final class DeltaFields {
    private static final String FIELDS = "delta-fields";

    private DeltaFields() {}

    public static List<FormField> of(FormModel model, ValueHelp sourceFields) {
        if (Provider.of(model.get("object")).isPresent()) {
            return Stream.concat(
                            Stream.of(FormField.text("delta-type", "Delta type").locked()),
                            following(model.get("delta-type")).stream().map(FormField::of))
                    .toList();
        }
        List<Delta> types = Desk.engine().registry().all(Delta.class).stream()
                .filter(type -> !type.traits().contains(Delta.Trait.CHOSEN_BY_SOURCE))
                .toList();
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
