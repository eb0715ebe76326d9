package org.spile.rules;

import java.util.List;
import org.spile.api.data.Kind;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.delta.Changes;
import org.spile.api.delta.Delta;
import org.spile.api.rule.Binding;
import org.spile.api.rule.Recipe;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.api.rule.Transform;
import org.spile.api.source.Catalog;
import org.spile.api.source.Input;

/** Gives what a delta knows about a row besides its values. */
public abstract class ChangeRule implements Rule {
    private enum Fact implements Recipe {
        DELETION(Type.text(1)),
        OPERATION(Type.text("INSERT".length())),
        TIME(Type.of(Kind.TIMESTAMP));

        private final Type type;

        Fact(Type type) {
            this.type = type;
        }

        @Override
        public Transform open(Supplies supplies) {
            Changes changes = supplies.changes();
            return Transform.byRow(type, (inputs, row, out) -> {
                if (this == DELETION) {
                    Values.add(out, changes.deleted.get(row) || changes.reversed.get(row) ? "D" : "");
                } else if (this == OPERATION) {
                    Values.add(
                            out, changes.deleted.get(row) ? "DELETE" : changes.updated.get(row) ? "UPDATE" : "INSERT");
                } else {
                    Values.add(out, row < changes.times.size() ? Values.get(changes.times, row) : null);
                }
            });
        }
    }

    public static final class DeleteFlag extends ChangeRule {
        public DeleteFlag() {
            super(
                    DELETE_FLAG,
                    "Delete flag",
                    "Gives D for a row that the source has deleted, and a blank for any other.",
                    Fact.DELETION);
        }
    }

    public static final class Operation extends ChangeRule {
        public Operation() {
            super(
                    OPERATION_TYPE,
                    "Trigger operation type",
                    "Gives INSERT, UPDATE or DELETE. The rows of a full load are inserts.",
                    Fact.OPERATION);
        }
    }

    public static final class Time extends ChangeRule {
        public Time() {
            super(
                    "trigger-timestamp",
                    "Trigger operation timestamp",
                    "Gives the time of the row's last change, in UTC. The rows of a full load have none.",
                    Fact.TIME);
        }
    }

    private final String id;
    private final String label;
    private final String description;
    private final Fact fact;

    private ChangeRule(String id, String label, String description, Fact fact) {
        this.id = id;
        this.label = label;
        this.description = description;
        this.fact = fact;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public boolean needsSourceField() {
        return false;
    }

    @Override
    public boolean describesTheChange() {
        return true;
    }

    @Override
    public boolean suits(Delta delta) {
        return fact == Fact.DELETION
                ? delta.traits().contains(Delta.Trait.SEES_DELETES)
                : delta.id().equals("trigger");
    }

    @Override
    public Type resultType(Site site) {
        return fact.type;
    }

    @Override
    public Binding bind(Site site, Catalog catalog) {
        return new Binding(List.of(new Input.Constant("")), fact.type, fact);
    }
}
