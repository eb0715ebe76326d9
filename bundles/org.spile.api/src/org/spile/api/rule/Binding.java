package org.spile.api.rule;

import java.util.List;
import org.spile.api.data.Type;
import org.spile.api.source.Input;
import org.spile.api.source.Query;

/**
 * What the planner is to supply to a rule, and what the rule makes of it.
 *
 * @param inputs a value of each for every row, in the order in which the transform gets them
 * @param tables read once and whole, for what a look-up by key cannot answer
 */
public record Binding(List<Input> inputs, List<Query> tables, Type result, Recipe recipe) {
    public Binding(List<Input> inputs, Type result, Recipe recipe) {
        this(inputs, List.of(), result, recipe);
    }

    /** Gives the input as it is. */
    public static Binding passing(Input input, Type result) {
        return new Binding(List.of(input), result, new Pass());
    }

    private record Pass() implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            return inputs -> inputs.get(0);
        }
    }
}
