package org.spile.runtime;

import java.io.Serializable;
import org.spile.api.Endpoint;
import org.spile.api.source.Query;
import org.spile.api.storage.TableSpec;

/** All that a split needs for one request: ids, options and references to secrets, and no live object. */
public record Plan(Endpoint source, Endpoint storage, TableSpec table, Flow flow, long request, int packageSize)
        implements Serializable {
    public Plan between(Endpoint from, Endpoint to) {
        return new Plan(from, to, table, flow, request, packageSize);
    }

    public Plan forRequest(long number, Query query, int rowsPerPackage) {
        return new Plan(
                source, storage, table, flow.reading(query.inPackagesOf(rowsPerPackage)), number, rowsPerPackage);
    }
}
