package org.spile.engine.edit;

import java.util.List;
import org.spile.api.Options;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.api.source.SourceObject;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.model.ExtractorDef;
import org.spile.model.MappingDef;

/** The places where an extractor's mappings use their rules. */
public record Sites(Engine engine, ExtractorDef extractor, SourceObject object) {
    /** With the source object as it was last read. Throws if a field's type is unknown. */
    public static Sites offline(Engine engine, ExtractorDef extractor) {
        List<Column> columns =
                extractor.getSourceFields().stream().map(Definitions::column).toList();
        return new Sites(engine, extractor, new SourceObject(extractor.getObject(), "", columns, "", List.of()));
    }

    public Rule rule(MappingDef mapping) {
        return engine.registry().get(Rule.class, mapping.getRule());
    }

    public Column column(MappingDef mapping) {
        return mapping.getSource().isEmpty() ? Site.NO_SOURCE : object.column(mapping.getSource());
    }

    public Site of(MappingDef mapping) {
        return of(
                mapping,
                Definitions.find(engine.tableOf(extractor).getFields(), mapping.getTarget())
                        .map(Definitions::type)
                        .orElse(Type.STRING));
    }

    public Site of(MappingDef mapping, Type target) {
        Column column = column(mapping);
        Options options = Meanings.isCustomized(mapping)
                ? Meanings.optionsFor(engine.workspace(), column.dataElement())
                : Definitions.options(mapping);
        return new Site(
                object,
                column,
                target,
                options,
                engine.registry(),
                engine.workspace().root());
    }

    /** The type that a generated field has for this mapping; the source's own while the rule has a finding. */
    Type generatedType(MappingDef mapping) {
        Column column = column(mapping);
        return Engine.attempt(() -> rule(mapping).resultType(of(mapping)))
                .orElse(column.type())
                .inTarget(column.key());
    }
}
