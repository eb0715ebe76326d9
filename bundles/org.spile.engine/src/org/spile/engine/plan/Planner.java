package org.spile.engine.plan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.spile.api.Finding;
import org.spile.api.Names;
import org.spile.api.data.Column;
import org.spile.api.data.Conversion;
import org.spile.api.data.Type;
import org.spile.api.rule.Binding;
import org.spile.api.rule.Rule;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.SourceObject;
import org.spile.api.source.SourceSession;
import org.spile.api.storage.TableSpec;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.check.Findings;
import org.spile.engine.check.RuleCheck;
import org.spile.engine.check.UpdateCheck;
import org.spile.engine.edit.DeltaChoice;
import org.spile.engine.edit.Sites;
import org.spile.engine.edit.Tables;
import org.spile.model.ExtractorDef;
import org.spile.model.FieldDef;
import org.spile.model.MappingDef;
import org.spile.runtime.Flow;

/** Binds an extractor's rules to its source object as that is now. */
public final class Planner {
    private final Engine engine;
    private final ExtractorDef extractor;
    private final SourceSession source;

    public Planner(Engine engine, ExtractorDef extractor, SourceSession source) {
        this.engine = engine;
        this.extractor = extractor;
        this.source = source;
    }

    /** Throws if the findings hold an error afterwards. */
    public Flow plan(Findings findings) {
        Optional<Flow> flow = tryPlan(findings);
        findings.requireNoErrors();
        return flow.orElseThrow();
    }

    /** For an extractor that has passed the offline checks. */
    public Optional<Flow> tryPlan(Findings findings) {
        return findings.attempt("bad-object", "object", () -> describe()).flatMap(object -> plan(object, findings));
    }

    /** A file's columns are read as what they are to fill. */
    private SourceObject describe() {
        SourceObject object = source.describe(extractor.getObject());
        if (source.hasTypes()) {
            return object;
        }
        List<Column> columns = object.columns().stream()
                .map(column -> column.as(wantedType(column)))
                .toList();
        return new SourceObject(object.name(), object.description(), columns, object.replacement(), object.warnings());
    }

    private Type wantedType(Column column) {
        List<Type> wanted = extractor.getMappings().stream()
                .filter(mapping -> mapping.getSource().equalsIgnoreCase(column.name()))
                .map(mapping -> Definitions.type(
                        mapping.getRule().equals(Rule.DIRECT)
                                ? targetOf(mapping)
                                : Definitions.find(extractor.getSourceFields(), column.name())
                                        .orElseThrow()))
                .distinct()
                .toList();
        return wanted.size() == 1 ? wanted.get(0) : Type.STRING;
    }

    private Optional<Flow> plan(SourceObject object, Findings findings) {
        checkObject(object, findings);
        UpdateCheck.check(engine, extractor, engine.tableOf(extractor), object.columns(), findings);
        TableSpec table = engine.spec(engine.tableOf(extractor));
        var sites = new Sites(engine, extractor, object);
        Map<MappingDef, Binding> bindings = new LinkedHashMap<>();
        for (MappingDef mapping : extractor.getMappings()) {
            bind(sites, mapping, findings).ifPresent(binding -> {
                if (RuleCheck.requireRoom(
                                extractor, mapping, binding.result(), Definitions.type(targetOf(mapping)), findings)
                        && !mapping.getSource().isEmpty()) {
                    checkGrowth(sites.column(mapping), mapping, binding.result(), findings);
                }
                bindings.put(mapping, binding);
            });
        }
        if (findings.hasErrors()) {
            return Optional.empty();
        }
        // Without a key, a row is known by its first few fields.
        List<Input> key = Input.fields(
                object.key().isEmpty() ? object.columns().stream().limit(3).toList() : object.key());
        List<Input> needed = new ArrayList<>(key);
        extractor.getMappings().stream()
                .filter(mapping -> !mapping.getSource().isEmpty())
                .forEach(mapping ->
                        needed.add(new Input.Field(sites.column(mapping).name())));
        bindings.values().forEach(binding -> needed.addAll(binding.inputs()));
        var lookups = new Lookups(source, object);
        var slots = new Slots(source, object, lookups, needed);
        List<Flow.Step> steps = new ArrayList<>();
        bindings.forEach((mapping, binding) -> steps.add(new Flow.Step(
                targetOf(mapping).getName(),
                binding.recipe(),
                slots.of(binding.inputs()),
                binding.tables().stream().map(lookups::whole).toList(),
                binding.result(),
                mapping.isNullIfUnfit())));
        return Optional.of(new Flow(
                query(object, slots),
                slots.queryTypes(),
                slots.derived(),
                slots.of(key),
                !object.key().isEmpty(),
                steps,
                table.columns()));
    }

    private Query query(SourceObject object, Slots slots) {
        Query query = Query.of(object.name(), slots.queried());
        return source.hasTypes()
                ? query
                : query.readingAs(object.columns().stream().collect(Collectors.toMap(Column::name, Column::type)));
    }

    private void checkObject(SourceObject object, Findings findings) {
        object.warnings().forEach(warning -> findings.warning("source", "object", warning, null));
        if (!object.delta().isEmpty() && !object.delta().equals(extractor.getDelta())) {
            findings.error(
                    "bad-delta",
                    "delta-type",
                    DeltaChoice.notItsOwn(object.name(), object.delta()),
                    new Finding.Fix("Use the delta type " + object.delta(), "delta", object.delta()));
        }
        if (!object.replacement().isEmpty() && !extractor.isIgnoreReplacement()) {
            findings.error(
                    "replaced-table",
                    "object",
                    "SAP reads the view " + object.replacement() + " in place of " + object.name()
                            + ", whose own rows may be missing or stale. "
                            + "Read that view, or choose the table itself with --ignore-replacement.",
                    new Finding.Fix("Read " + object.replacement(), "object", object.replacement()));
        }
        Set<String> known = Definitions.names(extractor.getSourceFields()).stream()
                .map(Names::upper)
                .collect(Collectors.toSet());
        List<String> added = Column.names(object.columns()).stream()
                .filter(name -> !known.contains(Names.upper(name)))
                .toList();
        if (!added.isEmpty()) {
            findings.warning(
                    "new-field",
                    "object",
                    object.name() + " has new fields, which are not copied: " + String.join(", ", added)
                            + ". To take them over, run 'spile extractor refresh " + extractor.getName() + "'.",
                    new Finding.Fix("Read the source's fields again", "object", object.name()));
        }
    }

    private Optional<Binding> bind(Sites sites, MappingDef mapping, Findings findings) {
        SourceObject object = sites.object();
        String field = mapping.getTarget();
        if (!mapping.getSource().isEmpty() && object.find(mapping.getSource()).isEmpty()) {
            findings.error(
                    "lost-field",
                    field + ".source",
                    object.name() + " has lost the field " + mapping.getSource() + ", which fills " + field
                            + ". Map another, or remove the mapping.",
                    new Finding.Fix("Remove the mapping", field + ".source", ""));
            return Optional.empty();
        }
        return findings.attempt(
                "bad-rule", field + ".rule", () -> sites.rule(mapping).bind(sites.of(mapping), source));
    }

    /** A field may be narrower than its source by the user's choice, but not because the source has grown since. */
    private void checkGrowth(Column now, MappingDef mapping, Type result, Findings findings) {
        Type before = Definitions.type(Definitions.find(extractor.getSourceFields(), mapping.getSource())
                .orElseThrow());
        Type target = Definitions.type(targetOf(mapping));
        Type needed = result.inTarget(now.key());
        if (!Conversion.isPossible(result, target)
                || source.hasTypes()
                        && !before.widens(now.type())
                        && !target.widens(needed)
                        && !target.equals(Type.STRING)) {
            findings.error(
                    "outgrown-field",
                    mapping.getTarget() + ".type",
                    extractor.getObject() + "-" + now.name() + " has changed from " + before + " to " + now.type()
                            + ", which field " + mapping.getTarget() + " " + target + " cannot hold. Change it to "
                            + needed + ".",
                    Tables.retyping(extractor, mapping.getTarget(), needed));
        }
    }

    private FieldDef targetOf(MappingDef mapping) {
        return Definitions.find(engine.tableOf(extractor).getFields(), mapping.getTarget())
                .orElseThrow();
    }
}
