package org.spile.api.source;

import java.util.List;
import java.util.Set;

/** The requests that have filled an InfoCube, or a DSO that only appends. Every call sees the source as it is now. */
public interface LoadRequests {
    String DELTA = "request";

    /**
     * The numbers are a cube's request SIDs, and 0 for a DSO.
     *
     * @param finished the requests that have rows of their own
     * @param reportable the highest that may be read
     * @param compressed the highest that has been summed into the others
     * @param listed all that BW still lists; none if that is not known
     */
    record Census(List<String> finished, long reportable, long compressed, Set<Long> listed) {}

    Census census();

    /** The same columns and conditions, of these requests only. */
    Query rowsOf(Query rows, List<String> ids, boolean withCompressed);
}
