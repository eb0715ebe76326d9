package org.spile.api.rule;

import java.nio.file.Path;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.Registry;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.source.Input;
import org.spile.api.source.SourceObject;

/**
 * Where a rule is used.
 *
 * @param column the source field, or {@link #NO_SOURCE}
 * @param target the type of the field that the rule fills
 * @param workspace the folder that relative paths start from
 */
public record Site(
        SourceObject object, Column column, Type target, Options options, Registry registry, Path workspace) {
    public static final Column NO_SOURCE = Column.of("", Type.STRING);

    /** The source field's value; the empty text where there is no such field. */
    public Input value() {
        return column.name().isEmpty() ? new Input.Constant("") : new Input.Field(column.name());
    }

    public Site with(Options other) {
        return new Site(object, column, target, other, registry, workspace);
    }

    public Site filling(Type other) {
        return new Site(object, column, other, options, registry, workspace);
    }

    /** Throws for an option that is empty. */
    public String required(Option option) {
        if (options.text(option).isEmpty()) {
            throw SpileException.invalid("The rule for " + column.name() + " needs its option '" + option.key() + "'. "
                    + option.help() + ".");
        }
        return options.text(option);
    }

    /** @param needed such as "an amount" */
    public void require(boolean suits, Rule rule, String needed) {
        if (!suits) {
            throw SpileException.invalid("The " + rule.label() + " rule needs " + needed + ", and " + column.name()
                    + " is " + column.type() + ". Choose another rule.");
        }
    }
}
