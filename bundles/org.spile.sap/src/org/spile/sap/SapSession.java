package org.spile.sap;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.source.ActivationLog;
import org.spile.api.source.Domain;
import org.spile.api.source.LoadRequests;
import org.spile.api.source.Provider;
import org.spile.api.source.Query;
import org.spile.api.source.SourceObject;
import org.spile.api.source.SourceSession;
import org.spile.api.source.Split;
import org.spile.jdbc.Database;
import org.spile.jdbc.SqlSession;
import org.spile.sap.bex.Queries;

/** One client of an SAP system: its tables, and in a BW its DSOs, InfoCubes and BEx queries. */
public final class SapSession extends SqlSession {
    private final SapSchema schema;
    private final Queries queries;

    private SapSession(Database database, SapSchema schema, Context context) {
        super(database, schema);
        this.schema = schema;
        queries = new Queries(schema.metadata(), database.endpoint(), context);
    }

    public static SourceSession open(Endpoint endpoint, Context context, Consumer<String> step) {
        return SqlSession.open(
                endpoint,
                context,
                step,
                (database, plain) -> new SapSession(database, new SapSchema(database, plain, step), context));
    }

    @Override
    public SourceObject describe(String typed) {
        String name = schema.resolve(typed);
        return Provider.isQuery(name) ? queries.describe(name) : super.describe(name);
    }

    @Override
    public List<Split> split(Query query, int readers) {
        return Provider.isQuery(query.object()) ? List.of(Split.WHOLE) : super.split(query, readers);
    }

    @Override
    public BatchReader read(Query query, Split split) {
        return Provider.isQuery(query.object())
                ? queries.read(query)
                : schema.warehouse().read(query, split).orElseGet(() -> super.read(query, split));
    }

    @Override
    public long count(Query query) {
        return Provider.isQuery(query.object()) ? queries.count(query) : super.count(query);
    }

    @Override
    public ActivationLog activationLog(String object) {
        return schema.warehouse().activationLog(object, this::register);
    }

    @Override
    public LoadRequests loadRequests(String object) {
        return schema.warehouse().requests(object);
    }

    @Override
    public List<Entry> searchDataElements(String pattern, int limit) {
        return schema.dictionary().searchElements(pattern.strip(), limit);
    }

    @Override
    public boolean hasInitialValues() {
        return true;
    }

    @Override
    public Domain domainOf(String dataElement) {
        return schema.dictionary().domains().of(dataElement);
    }

    @Override
    public Optional<String> client() {
        return schema.client();
    }

    @Override
    public List<String> languages() {
        return schema.dictionary().languages();
    }

    @Override
    public Column dataElement(String name) {
        return schema.dictionary()
                .element(Names.upper(name))
                .orElseThrow(() -> SpileException.invalid(
                        "There is no data element " + name + " in " + schema.label() + ". Check the name."));
    }
}
