package org.spile.rules;

import java.util.List;
import org.spile.api.Option;
import org.spile.api.SpileException;
import org.spile.api.data.BytesVector;
import org.spile.api.data.Conversion;
import org.spile.api.data.Misfit;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.rule.Binding;
import org.spile.api.rule.Recipe;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.api.rule.Transform;
import org.spile.api.source.Catalog;
import org.spile.api.source.Input;

public final class ConstantRule implements Rule {
    private static final Option VALUE =
            Option.text("value", "Value").help("Write a date like 2024-01-31, and a number like -12.50");

    @Override
    public String id() {
        return FUNCTION + "constant";
    }

    @Override
    public String label() {
        return "Constant";
    }

    @Override
    public String description() {
        return "Gives every row the same value.";
    }

    @Override
    public List<Option> options() {
        return List.of(VALUE);
    }

    @Override
    public boolean needsSourceField() {
        return false;
    }

    @Override
    public Type resultType(Site site) {
        var value = new BytesVector(Type.STRING);
        value.add(site.options().text(VALUE));
        if (site.target().shape() == Shape.TEXT) {
            Type own = Type.text(Math.max(1, value.characters(0)));
            return site.target().widens(own) ? site.target() : own;
        }
        for (Misfit misfit :
                new Conversion(Type.STRING, site.target()).apply(value).misfits()) {
            throw SpileException.invalid("The constant " + Values.quote(misfit.value()) + " " + misfit.reason()
                    + ". Correct it, or give the field a text type.");
        }
        return site.target();
    }

    @Override
    public Binding bind(Site site, Catalog catalog) {
        Type result = resultType(site);
        return new Binding(List.of(new Input.Constant(site.options().text(VALUE))), result, new Parse(result));
    }

    private record Parse(Type result) implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            var conversion = new Conversion(Type.STRING, result);
            return inputs -> conversion.apply(inputs.get(0));
        }
    }
}
