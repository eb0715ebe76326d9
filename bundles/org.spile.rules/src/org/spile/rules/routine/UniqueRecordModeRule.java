package org.spile.rules.routine;

import java.util.List;
import org.spile.api.Option;
import org.spile.api.data.Column;
import org.spile.api.delta.Delta;

/** A ready-made routine, which the user may edit. */
public final class UniqueRecordModeRule extends RoutineRule {
    private static final Option BODY =
            Option.code(CODE, "Routine").help("The body of a Java method").byDefault("""
        // Of the images that this request has for a semantic key, in all its packages, only the last is kept.
        if (!record.isLastImage()) skip();
        return value;
        """);

    @Override
    public String id() {
        return UNIQUE_RECORD_MODE;
    }

    @Override
    public String label() {
        return "Unique recordmode";
    }

    @Override
    public String description() {
        return "Keeps the last image of each semantic key, and suppresses those with other record modes.";
    }

    @Override
    public List<Option> options() {
        return List.of(BODY);
    }

    @Override
    public List<Option> optionsFor(Column column) {
        return options();
    }

    @Override
    public boolean suits(Delta delta) {
        return delta.traits().contains(Delta.Trait.IMAGES);
    }
}
