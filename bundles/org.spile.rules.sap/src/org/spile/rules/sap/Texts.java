package org.spile.rules.sap;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.BytesVector;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.rule.Memo;
import org.spile.api.rule.Recipe;
import org.spile.api.rule.Transform;
import org.spile.api.source.Domain;

/** The ways from a code to its text, at work. Each gets the code as its first input. */
final class Texts {
    private Texts() {}

    /**
     * The further inputs are the text in each language, best first.
     *
     * @param blankIsText whether a blank that was found counts, as it does for the SID of "not assigned"
     */
    record LookedUp(boolean blankIsText) implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            Transform texts = firstText(blankIsText);
            for (int i = 0; i < supplies.inputs().size(); i++) {
                texts = supplies.inputs().get(i).shape() == Shape.TEXT
                        ? texts
                        : texts.converting(i, supplies, Type.STRING);
            }
            return texts;
        }
    }

    /** By the user's own conversion routine. */
    record Computed(Recipe routine) implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            Transform computed = routine.open(supplies);
            Transform texts = firstText(false).converting(0, supplies, Type.STRING);
            return inputs -> texts.apply(List.of(inputs.get(0), computed.apply(inputs)));
        }
    }

    /** @param numeric whether "1" and "01" are one value */
    record Fixed(List<Domain.FixedValue> values, boolean numeric) implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            var texts = new Memo<byte[]>(key -> textOf(key.get(0)).getBytes(UTF_8));
            return Transform.byRow(Type.STRING, (inputs, row, out) -> Values.add(out, texts.get(inputs, row)));
        }

        /** A single value goes before an interval that holds it. */
        private String textOf(String code) {
            return values.stream()
                    .filter(value -> value.high().isEmpty()
                            ? compare(code, value.low()) == 0
                            : compare(code, value.low()) >= 0 && compare(code, value.high()) <= 0)
                    .min(Comparator.comparing(value -> !value.high().isEmpty()))
                    .map(Domain.FixedValue::text)
                    .orElse(code.isBlank() ? code : "[" + code + "]");
        }

        private int compare(String code, String bound) {
            boolean numbers = numeric
                    && Stream.of(code, bound).allMatch(text -> text.strip().matches("|-?\\d+(\\.\\d+)?"));
            return numbers ? Ratio.number(code).compareTo(Ratio.number(bound)) : code.compareTo(bound);
        }
    }

    private static Transform firstText(boolean blankIsText) {
        var bracketed = new ByteBuilder();
        return Transform.byRow(Type.STRING, (inputs, row, out) -> {
            for (int i = 1; i < inputs.size(); i++) {
                var text = (BytesVector) inputs.get(i);
                if (text.length(row) > 0 || blankIsText && !text.isNull(row)) {
                    out.addFrom(text, row);
                    return;
                } else if (text.misfitAt(row).isPresent()) {
                    out.addNullOf(text, row);
                    return;
                }
            }
            addWithoutText((BytesVector) inputs.get(0), row, bracketed, (BytesVector) out);
        });
    }

    private static void addWithoutText(BytesVector codes, int row, ByteBuilder bracketed, BytesVector out) {
        int length = codes.length(row);
        if (length == 0 || length == 1 && codes.data()[codes.start(row)] == ' ') {
            out.addFrom(codes, row);
        } else {
            bracketed.clear();
            bracketed.addByte('[');
            bracketed.add(codes.data(), codes.start(row), length);
            bracketed.addByte(']');
            out.add(bracketed.data(), 0, bracketed.size());
        }
    }
}
