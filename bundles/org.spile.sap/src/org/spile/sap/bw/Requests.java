package org.spile.sap.bw;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.spile.api.source.Condition;
import org.spile.api.source.LoadRequests;
import org.spile.api.source.Query;
import org.spile.api.source.SourceObject;
import org.spile.jdbc.Derivation;
import org.spile.jdbc.Relation;

/**
 * The requests of a provider whose rows each name theirs.
 *
 * @param all its rows of any request, with {@link #FIELD}
 * @param lean has that field, and some row for each request that has rows
 * @param admin reads what BW's administration says now
 */
record Requests(Metadata metadata, Relation all, Relation lean, Supplier<Admin> admin) implements LoadRequests {
    static final String FIELD = "SPILE_REQUEST";

    /** What follows a provider's name in that of {@link #all}, by which any session can find it. */
    static final String SUFFIX = " (all requests)";

    /** A cube's compressed rows have this request. */
    static final String COMPRESSED = "0";

    /** @param finished of {@link #FIELD} */
    record Admin(Condition finished, long reportable, long compressed, Set<Long> listed) {}

    @Override
    public Census census() {
        metadata.database().endSnapshot();
        Admin now = admin.get();
        return new Census(
                metadata.values(lean, FIELD, now.finished()), now.reportable(), now.compressed(), now.listed());
    }

    @Override
    public Query rowsOf(Query rows, List<String> ids, boolean withCompressed) {
        return Query.of(all.object().name(), rows.columns())
                .and(rows.where())
                .and(new Condition.In(
                        FIELD,
                        withCompressed
                                ? Stream.concat(Stream.of(COMPRESSED), ids.stream())
                                        .toList()
                                : ids));
    }

    /** The provider's own relation. */
    Relation finishedRows(SourceObject object, Condition more) {
        return new Derivation(metadata.database(), all)
                .keep(object.columns())
                .where(Condition.any(admin.get().finished(), more))
                .build(object.name())
                .describedAs(object);
    }
}
