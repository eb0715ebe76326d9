package org.spile.engine.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.eclipse.emf.common.util.ECollections;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.Registry;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.api.source.SourceObject;
import org.spile.api.source.SourceSession;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.model.CustomizingDef;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.FieldDef;
import org.spile.model.MappingDef;
import org.spile.model.MeaningDef;
import org.spile.model.ModelFactory;
import org.spile.model.TableDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;

/** The workspace's customizing, which says for each data element how its codes become texts. */
public final class Meanings {
    public static final Key KEY = new Key(ObjectKind.CUSTOMIZING, "MEANINGS");

    private Meanings() {}

    /** An empty one while it has no file. Not to be changed. */
    public static CustomizingDef load(Workspace workspace) {
        if (!workspace.stamp(KEY).isEmpty()) {
            return (CustomizingDef) workspace.load(KEY);
        }
        CustomizingDef empty = ModelFactory.eINSTANCE.createCustomizingDef();
        empty.setName(KEY.name());
        empty.setDescription("Meaningful values");
        return empty;
    }

    public static Rule rule(Registry registry) {
        return registry.get(Rule.class, Rule.MEANINGFUL);
    }

    public static Optional<MeaningDef> find(CustomizingDef customizing, String dataElement) {
        return customizing.getMeanings().stream()
                .filter(meaning -> meaning.getDataElement().equalsIgnoreCase(dataElement))
                .findFirst();
    }

    /** Whether it leaves its options to the customizing, as it does unless it names a way of its own. */
    public static boolean isCustomized(MappingDef mapping) {
        return mapping.getRule().equals(Rule.MEANINGFUL)
                && !mapping.getOptions().containsKey("way");
    }

    public static Options optionsFor(Workspace workspace, String dataElement) {
        return find(load(workspace), dataElement).map(Definitions::options).orElse(Options.NONE);
    }

    /** For trying an entry's options on no field in particular. */
    public static Site site(Engine engine, String dataElement, Options options) {
        var column = new Column(dataElement, Type.text(1), false, "", dataElement, "");
        return new Site(
                new SourceObject(dataElement, "", List.of(column), "", List.of()),
                column,
                Type.STRING,
                options,
                engine.registry(),
                engine.workspace().root());
    }

    /** The source fields whose texts an extractor gets by the customizing. */
    public static List<Column> usedBy(ExtractorDef extractor) {
        return extractor.getMappings().stream()
                .filter(Meanings::isCustomized)
                .flatMap(mapping -> Definitions.find(extractor.getSourceFields(), mapping.getSource()).stream())
                .map(Definitions::column)
                .toList();
    }

    /** Adds a proposal for each of these columns' data elements that has no entry. What the user has set stays. */
    public static void complete(Engine engine, String source, List<Column> columns, Cancellation cancellation) {
        CustomizingDef customizing = Workspace.copy(load(engine.workspace()));
        List<MeaningDef> proposals = propose(engine, customizing, source, columns, cancellation);
        if (!proposals.isEmpty()) {
            add(customizing, proposals);
            engine.workspace().save(customizing);
        }
    }

    /** Makes a change, once the customizing has what the dictionary knows of the codes that the change asks texts for. */
    public static void completeFor(
            Engine engine, Definition definition, Consumer<Definition> change, Cancellation cancellation) {
        Definition trial = Workspace.copy(definition);
        change.accept(trial);
        if (trial instanceof ExtractorDef extractor
                && definition instanceof ExtractorDef before
                && !usedBy(before).containsAll(usedBy(extractor))) {
            complete(engine, extractor.getSource(), usedBy(extractor), cancellation);
        }
    }

    /** Generate content: proposals for the data elements of all the workspace's extractors and tables that have no entry. */
    public static List<MeaningDef> generate(Engine engine, CustomizingDef customizing, Cancellation cancellation) {
        Map<String, List<FieldDef>> bySource = new TreeMap<>();
        engine.workspace()
                .readable(ExtractorDef.class)
                .forEach(extractor -> bySource.computeIfAbsent(extractor.getSource(), any -> new ArrayList<>())
                        .addAll(extractor.getSourceFields()));
        engine.workspace().readable(TableDef.class).stream()
                .filter(table -> !table.getDictionary().isEmpty())
                .forEach(table -> bySource.computeIfAbsent(table.getDictionary(), any -> new ArrayList<>())
                        .addAll(table.getFields()));
        List<MeaningDef> proposals = new ArrayList<>();
        bySource.forEach((source, fields) -> proposals.addAll(propose(
                engine,
                customizing,
                source,
                fields.stream()
                        .flatMap(field -> Engine.attempt(() -> Definitions.column(field)).stream())
                        .toList(),
                cancellation)));
        return proposals;
    }

    /** Keeps the entries sorted, and each data element's first. Gives how many were new. */
    public static int add(CustomizingDef customizing, List<MeaningDef> meanings) {
        int before = customizing.getMeanings().size();
        meanings.stream()
                .filter(meaning -> find(customizing, meaning.getDataElement()).isEmpty())
                .forEach(customizing.getMeanings()::add);
        ECollections.sort(customizing.getMeanings(), Comparator.comparing(MeaningDef::getDataElement));
        return customizing.getMeanings().size() - before;
    }

    public static MeaningDef create(String dataElement) {
        MeaningDef meaning = ModelFactory.eINSTANCE.createMeaningDef();
        meaning.setDataElement(Names.upper(dataElement));
        return meaning;
    }

    private static List<MeaningDef> propose(
            Engine engine, CustomizingDef customizing, String source, List<Column> columns, Cancellation cancellation) {
        Set<String> known = new HashSet<>(Set.of(""));
        customizing.getMeanings().forEach(meaning -> known.add(meaning.getDataElement()));
        List<Column> missing = columns.stream()
                .filter(column -> known.add(column.dataElement()))
                .toList();
        List<MeaningDef> proposals = new ArrayList<>();
        if (!missing.isEmpty() && !ExtractorType.isFolder(engine, source)) {
            Rule rule = rule(engine.registry());
            try (SourceSession session = engine.openSource(source, cancellation)) {
                missing.forEach(column -> rule.propose(column, session).ifPresent(options -> {
                    MeaningDef meaning = create(column.dataElement());
                    meaning.setDescription(Definitions.oneLine(column.description()));
                    options.values()
                            .forEach((key, value) ->
                                    Features.setOption(meaning.getOptions(), key, value, rule.options()));
                    proposals.add(meaning);
                }));
            }
        }
        return proposals;
    }

    /** {@code ELEMENT.property}. Setting one makes the entry. */
    static Features.Property property(Registry registry, CustomizingDef customizing, String feature) {
        String element = feature.substring(0, feature.lastIndexOf('.'));
        MeaningDef meaning = find(customizing, element).orElseGet(() -> create(element));
        Map<String, Features.Property> properties = new HashMap<>();
        List<Option> declared = rule(registry).options();
        declared.forEach(option ->
                properties.put(option.key(), Features.Property.option(meaning.getOptions(), option.key(), declared)));
        properties.put(Rule.CODE, Features.Property.code(meaning::getCode, meaning::setCode));
        properties.put(
                "description",
                new Features.Property(
                        meaning::getDescription, text -> meaning.setDescription(Definitions.oneLine(text))));
        properties.put(
                "remove",
                Features.Property.flag(
                        () -> false, remove -> customizing.getMeanings().removeIf(each -> remove && each == meaning)));
        Features.Property property =
                Features.pick(properties, feature.substring(element.length() + 1), "data element " + element);
        return new Features.Property(property.getter(), value -> {
            add(customizing, List.of(meaning));
            property.setter().accept(value);
        });
    }
}
