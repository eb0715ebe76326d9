package org.spile.rules.routine;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.rule.Binding;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.api.source.Catalog;
import org.spile.api.source.Input;

/** Computes a field by the body of a Java method. */
public class RoutineRule implements Rule {
    private static final Option BODY = Option.code(CODE, "Routine").help("The body of a Java method");
    private static final Option STORED = Option.flag("stored", "Give the value as SAP stores it")
            .help("A date as YYYYMMDD, and an amount without regard to its currency");

    @Override
    public String id() {
        return "routine";
    }

    @Override
    public String label() {
        return "Routine";
    }

    @Override
    public String description() {
        return "Java code that returns the new value, or calls skip() to drop the record.";
    }

    @Override
    public List<Option> options() {
        return List.of(BODY, STORED);
    }

    @Override
    public List<Option> optionsFor(Column column) {
        return column.type().kind() == Kind.DATS || column.type().kind() == Kind.CURR ? options() : List.of(BODY);
    }

    @Override
    public boolean needsSourceField() {
        return false;
    }

    @Override
    public String signature(Site site) {
        return text(site).signature();
    }

    @Override
    public List<Mistake> mistakes(Site site) {
        RoutineText text = text(site);
        return Stream.concat(
                        RoutineCache.compile(text, site.workspace()).mistakes().stream(),
                        text.unknownFields(site.object()).stream())
                .sorted(Comparator.comparingInt(Mistake::start))
                .toList();
    }

    @Override
    public Type resultType(Site site) {
        return site.target();
    }

    @Override
    public Binding bind(Site site, Catalog catalog) {
        for (Mistake mistake : mistakes(site)) {
            throw SpileException.invalid("The routine for " + site.column().name() + " does not compile: " + mistake);
        }
        RoutineText text = text(site);
        Binding value = valueOf(site, catalog);
        List<Column> fields = text.fieldsRead(site.object());
        List<Input> inputs = Stream.concat(value.inputs().stream(), Input.fields(fields).stream())
                .toList();
        Type valueType = text.value().shape() == Shape.DATE ? text.value() : value.result();
        return new Binding(
                inputs,
                value.tables(),
                site.target(),
                new RoutineRecipe(
                        RoutineCache.keep(text, site.workspace()),
                        value.recipe(),
                        value.result(),
                        valueType,
                        Column.names(fields),
                        site.target()));
    }

    /** What the field would get without the routine, so that writing one does not make an amount wrong. */
    private static Binding valueOf(Site site, Catalog catalog) {
        for (Rule rule :
                site.options().flag(STORED) ? List.<Rule>of() : site.registry().all(Rule.class)) {
            Optional<Options> unasked = rule.defaultFor(site.column());
            if (unasked.isPresent()) {
                try {
                    return rule.bind(site.with(unasked.get()), catalog);
                } catch (SpileException e) {
                    throw e.reason() != SpileException.Reason.INVALID
                            ? e
                            : SpileException.invalid("The routine for "
                                    + site.column().name() + " cannot get its value from the " + rule.label()
                                    + " rule. Set its option 'stored' to work with the stored value. "
                                    + e.getMessage());
                }
            }
        }
        return Binding.passing(site.value(), site.column().type());
    }

    private RoutineText text(Site site) {
        Type stored = site.column().type();
        boolean isDate = stored.kind() == Kind.DATS
                && !site.column().key()
                && !site.options().flag(STORED);
        return new RoutineText(
                site.options().text(options().get(0)), isDate ? Type.of(Kind.DATE) : stored, site.target());
    }
}
