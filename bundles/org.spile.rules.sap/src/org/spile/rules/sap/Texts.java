package org.spile.rules.sap;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.spile.api.data.BytesVector;
import org.spile.api.data.Conversion;
import org.spile.api.data.Type;
import org.spile.api.rule.Memo;
import org.spile.api.rule.Recipe;
import org.spile.api.rule.Transform;
import org.spile.api.source.Domain;

/** The ways from a code to its text, at work. Each gets the code as its first input. */
final class Texts {
    private Texts() {}

    /**
     * The second input is the text.
     *
     * @param blankIsText whether a blank that was found counts, as it does for the SID of "not assigned"
     */
    record LookedUp(boolean blankIsText) implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            var toText = new Conversion(supplies.inputs().get(1), Type.STRING);
            return orCode(blankIsText, supplies, inputs -> toText.apply(inputs.get(1)));
        }
    }

    /** By the user's own conversion routine. */
    record Computed(Recipe routine) implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            return orCode(false, supplies, routine.open(supplies));
        }
    }

    /** @param numeric whether "1" and "01" are one value */
    record Fixed(List<Domain.FixedValue> values, boolean numeric) implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            BytesVector dictionary = BytesVector.newDictionary(Type.STRING);
            values.forEach(value -> dictionary.add(value.text()));
            BytesVector found = dictionary.newView();
            var positions = new Memo<Integer>(key -> positionOf(key.get(0)));
            return orCode(false, supplies, inputs -> {
                found.clear();
                for (int row = 0; row < inputs.get(0).size(); row++) {
                    found.addEntry(positions.get(inputs, row) + 1);
                }
                return found;
            });
        }

        /** Or -1. A single value goes before an interval that holds it. */
        private int positionOf(String code) {
            return values.stream()
                    .filter(value -> value.high().isEmpty()
                            ? compare(code, value.low()) == 0
                            : compare(code, value.low()) >= 0 && compare(code, value.high()) <= 0)
                    .min(Comparator.comparing(value -> !value.high().isEmpty()))
                    .map(values::indexOf)
                    .orElse(-1);
        }

        private int compare(String code, String bound) {
            boolean numbers = numeric
                    && Stream.of(code, bound).allMatch(text -> text.strip().matches("|-?\\d+(\\.\\d+)?"));
            return numbers ? Ratio.number(code).compareTo(Ratio.number(bound)) : code.compareTo(bound);
        }
    }

    private static Transform orCode(boolean blankIsText, Recipe.Supplies supplies, Transform texts) {
        var toText = new Conversion(supplies.inputs().get(0), Type.STRING);
        var merger = new TextOrCode(blankIsText);
        return inputs -> merger.apply((BytesVector) toText.apply(inputs.get(0)), (BytesVector) texts.apply(inputs));
    }
}
