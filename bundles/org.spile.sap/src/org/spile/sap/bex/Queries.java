package org.spile.sap.bex;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Type;
import org.spile.api.source.Input;
import org.spile.api.source.Provider;
import org.spile.api.source.Query;
import org.spile.api.source.SourceObject;
import org.spile.sap.bw.Metadata;

/** The BEx queries and views of one session. */
public final class Queries {
    private final Metadata metadata;
    private final WebService service;
    private final Map<String, Structure> structures = new HashMap<>();

    public Queries(Metadata metadata, Endpoint source, Context context) {
        this.metadata = metadata;
        service = new WebService(source, context);
    }

    /** @param object with its prefix */
    public SourceObject describe(String object) {
        return structure(object).object();
    }

    public BatchReader read(Query query) {
        Structure structure = structure(query.object());
        var variables = new Variables(query.where(), structure);
        return service.call(structure.name(), structure.request(), variables.parameters())
                .filter(answer -> !answer.positions(Answer.ROWS).isEmpty())
                .<BatchReader>map(answer -> new ResultRows(structure, answer, variables, query))
                .orElseGet(() -> BatchReader.of(Batch.of(List.of(Type.STRING))));
    }

    public long count(Query query) {
        long rows = 0;
        try (BatchReader reader =
                read(query.selecting(Input.fields(describe(query.object()).columns()))
                        .first(0))) {
            for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                rows += batch.size();
            }
        }
        return rows;
    }

    private Structure structure(String object) {
        return structures.computeIfAbsent(
                Provider.bare(object),
                name -> QueryDefinition.read(metadata, name).orElseGet(() -> ofView(name)));
    }

    /** A view's state is not relational, so only its result tells. */
    private Structure ofView(String name) {
        Map<String, String> request = Map.of("ViewId", name);
        return ResultRows.structureOf(
                name,
                request,
                service.call(name, request, Map.of())
                        .orElseThrow(
                                () -> SpileException.failed(
                                        "The view " + name
                                                + " finds no data, and only its data shows its structure. Save it with variables that find some.")));
    }
}
