package org.spile.engine.edit;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.spile.api.Names;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.UserText;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.rule.Rule;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.edit.Features.Property;
import org.spile.model.ExtractorDef;
import org.spile.model.FieldDef;
import org.spile.model.MappingDef;
import org.spile.model.TableDef;

/** The properties of the mapping that fills one target field. */
final class MappingFeatures {
    private static final long LARGEST_ROUTINE = 1 << 16;

    private final Engine engine;
    private final ExtractorDef extractor;
    private final String target;

    MappingFeatures(Engine engine, ExtractorDef extractor, String target) {
        this.engine = engine;
        this.extractor = extractor;
        this.target = target;
    }

    void addTo(Map<String, Property> properties) {
        Optional<MappingDef> mapping = Mappings.of(extractor, target);
        if (mapping.isPresent() || field().isPresent()) {
            properties.put(
                    "source",
                    new Property(() -> mapping.map(MappingDef::getSource).orElse(""), this::remap));
            properties.put(
                    "rule", new Property(() -> mapping.map(MappingDef::getRule).orElse(""), this::setRule));
        }
        mapping.ifPresent(found -> addOptions(found, properties));
    }

    /** Adds the field to the extractor's own table. */
    void add(String source) {
        TableDef table = extractor.getOwnTable();
        FieldNames.problemWith(target).ifPresent(problem -> {
            throw SpileException.usage(problem);
        });
        Tables.append(table, List.of(Definitions.field(Column.of(target, Type.STRING))));
        if (!source.isEmpty()) {
            remap(source);
            Definitions.setType(
                    field().orElseThrow(),
                    sites().generatedType(Mappings.of(extractor, target).orElseThrow()));
        }
    }

    private void addOptions(MappingDef mapping, Map<String, Property> properties) {
        properties.put("selection", Property.flag(mapping::isSelection, mapping::setSelection));
        properties.put(
                "unfit",
                new Property(
                        () -> mapping.isNullIfUnfit() ? "null" : "stop",
                        value -> mapping.setNullIfUnfit(Features.parse(value, "stop|null", "stop or null")
                                .equals("null"))));
        List<Option> declared = Engine.attempt(() -> engine.registry().get(Rule.class, mapping.getRule()))
                .map(Rule::options)
                .orElse(List.of());
        Set<String> keys = new HashSet<>(Definitions.options(mapping).values().keySet());
        declared.forEach(option -> keys.add(option.key()));
        for (String key : keys) {
            Property option = key.equals(Rule.CODE)
                    ? Property.code(mapping::getCode, mapping::setCode)
                    : Property.option(mapping.getOptions(), key, declared);
            properties.put(
                    key,
                    new Property(
                            option.getter(),
                            value -> retyping(mapping, () -> option.setter().accept(value))));
        }
    }

    /** @param spec RULE, or RULE:ARGUMENT for its first option */
    private void setRule(String spec) {
        int colon = spec.indexOf(':', Names.lower(spec).startsWith(Rule.FUNCTION) ? Rule.FUNCTION.length() : 0);
        Rule rule = engine.registry().get(Rule.class, colon < 0 ? spec : spec.substring(0, colon));
        if (colon >= 0 && rule.options().isEmpty()) {
            throw SpileException.usage(
                    "The rule '" + rule.id() + "' takes no argument. Remove '" + spec.substring(colon) + "'.");
        }
        MappingDef mapping = Mappings.of(extractor, target).orElseGet(this::newMapping);
        if (mapping.getSource().isEmpty() && rule.needsSourceField()) {
            throw SpileException.usage("The " + rule.label() + " rule needs a source field, and " + target
                    + " has none. Choose one first.");
        }
        Map<String, String> options = new HashMap<>(
                rule.defaultFor(sites().column(mapping)).orElse(Options.NONE).values());
        rule.options().stream()
                .filter(option -> option.key().equals(Rule.CODE))
                .forEach(code -> options.put(Rule.CODE, code.defaultValue()));
        if (rule.id().equals(mapping.getRule())) {
            options.put(Rule.CODE, mapping.getCode());
        }
        if (colon >= 0) {
            Option first = rule.options().get(0);
            options.put(
                    first.key(),
                    first.kind() == Option.Kind.CODE ? read(spec.substring(colon + 1)) : spec.substring(colon + 1));
        }
        retyping(mapping, () -> Mappings.setRule(mapping, rule.id(), new Options(options)));
    }

    /** From the code that its reference field names, or else from no source field. */
    private MappingDef newMapping() {
        FieldDef field = field().orElseThrow();
        MappingDef mapping = Mappings.add(extractor, field.getName());
        mapping.setSource(MeaningfulValues.codeOf(extractor, engine.tableOf(extractor), field)
                .filter(any -> MeaningfulValues.isEnrichment(field))
                .orElse(""));
        return mapping;
    }

    /** A generated field follows its rule, unless the user has given it a type of their own. */
    private void retyping(MappingDef mapping, Runnable change) {
        Sites sites = sites();
        Optional<FieldDef> follower = field().filter(any -> extractor.getOwnTable() != null)
                .filter(field -> Engine.attempt(() -> sites.generatedType(mapping))
                        .map(Type::toString)
                        .equals(Optional.of(Definitions.typeText(field))));
        change.run();
        follower.ifPresent(field -> Definitions.setType(field, sites.generatedType(mapping)));
    }

    private void remap(String source) {
        Optional<MappingDef> old = Mappings.of(extractor, target);
        int position = old.map(extractor.getMappings()::indexOf)
                .orElse(extractor.getMappings().size());
        if (!source.isEmpty()) {
            Column column = Definitions.find(extractor.getSourceFields(), source)
                    .map(Definitions::column)
                    .orElseThrow(() -> SpileException.usage(extractor.getObject() + " has no field " + source + "."
                            + Names.suggestion(source, Definitions.names(extractor.getSourceFields()))));
            MappingDef mapping = Mappings.create(
                    engine.registry(), column, field().map(FieldDef::getName).orElse(target));
            // A routine is work that a slip in the source field must not cost.
            old.filter(before -> !before.getCode().isEmpty())
                    .ifPresent(before -> Mappings.setRule(mapping, before.getRule(), Definitions.options(before)));
            extractor.getMappings().add(position, mapping);
        }
        old.ifPresent(EcoreUtil::remove);
    }

    private Optional<FieldDef> field() {
        return Definitions.find(engine.tableOf(extractor).getFields(), target);
    }

    private Sites sites() {
        return Sites.offline(engine, extractor);
    }

    private static String read(String file) {
        String code = UserText.read(Path.of(file));
        if (code.length() > LARGEST_ROUTINE) {
            throw SpileException.usage("The routine " + file + " is larger than the limit of 64 KB. Shorten it.");
        }
        return code;
    }
}
