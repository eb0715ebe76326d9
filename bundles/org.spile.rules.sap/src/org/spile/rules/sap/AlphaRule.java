package org.spile.rules.sap;

import java.util.List;
import org.spile.api.Option;
import org.spile.api.data.Alpha;
import org.spile.api.data.BytesVector;
import org.spile.api.data.Conversion;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.rule.Binding;
import org.spile.api.rule.Recipe;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.api.rule.Transform;
import org.spile.api.source.Catalog;

/** SAP's ALPHA conversion, in either direction. */
public abstract class AlphaRule implements Rule {
    public static final class In extends AlphaRule {
        private static final Option LENGTH = Option.text("digits", "Digits")
                .matching("[1-9]\\d{0,2}")
                .help("From 1 to 999. Empty for the length of the target field");

        @Override
        public String id() {
            return FUNCTION + "alpha-in";
        }

        @Override
        public String label() {
            return "ALPHA in";
        }

        @Override
        public String description() {
            return "Pads a value of digits with leading zeros, as SAP stores it.";
        }

        @Override
        public List<Option> options() {
            return List.of(LENGTH);
        }

        @Override
        public Type resultType(Site site) {
            boolean ofTarget = site.options().text(LENGTH).isEmpty()
                    && site.target().shape() == Shape.TEXT
                    && site.target().length() > 0;
            return Type.text(ofTarget ? site.target().length() : Integer.parseInt(site.required(LENGTH)));
        }

        @Override
        Recipe recipe(Type result) {
            return new Pad(result);
        }
    }

    public static final class Out extends AlphaRule {
        @Override
        public String id() {
            return FUNCTION + "alpha-out";
        }

        @Override
        public String label() {
            return "ALPHA out";
        }

        @Override
        public String description() {
            return "Drops the leading zeros of a value of digits, as SAP shows it.";
        }

        @Override
        public Type resultType(Site site) {
            site.require(site.column().type().shape() == Shape.TEXT, this, "a text");
            return site.column().type().asText();
        }

        @Override
        Recipe recipe(Type result) {
            return new Strip();
        }
    }

    abstract Recipe recipe(Type result);

    @Override
    public final Binding bind(Site site, Catalog catalog) {
        return new Binding(List.of(site.value()), resultType(site), recipe(resultType(site)));
    }

    record Strip() implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            return Transform.byRow(
                            Type.STRING,
                            (inputs, row, out) -> Alpha.addShown((BytesVector) inputs.get(0), row, (BytesVector) out))
                    .converting(0, supplies, Type.STRING);
        }
    }

    private record Pad(Type result) implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            Transform padded = Transform.byRow(
                    Type.STRING,
                    (inputs, row, out) -> ((BytesVector) out)
                            .add(Alpha.stored(String.valueOf(Values.text(inputs.get(0), row)), result.length())));
            var fitted = new Conversion(Type.STRING, result);
            return inputs -> fitted.apply(padded.apply(inputs));
        }
    }
}
