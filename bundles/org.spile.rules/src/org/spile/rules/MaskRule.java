package org.spile.rules;

import java.util.List;
import org.spile.api.Option;
import org.spile.api.data.BytesVector;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.rule.Binding;
import org.spile.api.rule.Recipe;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.api.rule.Transform;
import org.spile.api.source.Catalog;

public final class MaskRule implements Rule {
    private static final Option KEEP = Option.text("keep", "Characters to keep")
            .byDefault("0")
            .matching("\\d{1,3}")
            .help("So many stay readable at the end, unless they are the whole value");

    @Override
    public String id() {
        return FUNCTION + "mask";
    }

    @Override
    public String label() {
        return "Mask";
    }

    @Override
    public String description() {
        return "Writes * for the characters of personal data.";
    }

    @Override
    public List<Option> options() {
        return List.of(KEEP);
    }

    @Override
    public Type resultType(Site site) {
        return site.column().type().asText();
    }

    @Override
    public Binding bind(Site site, Catalog catalog) {
        return new Binding(
                List.of(site.value()), resultType(site), new Mask(site.options().number(KEEP)));
    }

    private record Mask(int keep) implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            return Transform.byRow(Type.STRING, (inputs, row, out) -> {
                String text = String.valueOf(Values.text(inputs.get(0), row));
                int length = text.codePointCount(0, text.length());
                int hidden = length > keep ? length - keep : length;
                ((BytesVector) out).add("*".repeat(hidden) + text.substring(text.offsetByCodePoints(0, hidden)));
            });
        }
    }
}
