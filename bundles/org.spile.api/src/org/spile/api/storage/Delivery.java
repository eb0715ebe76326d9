package org.spile.api.storage;

import java.util.List;
import java.util.Optional;
import org.spile.api.data.Fingerprints;

/**
 * A staged request, ready to be committed, with exactly one attempt's parts for each split.
 *
 * @param memory its delta's, if the receipt says that there is one
 */
public record Delivery(Receipt receipt, List<Fragment.Part> parts, Optional<Fingerprints> memory) {
    public Delivery(Receipt receipt, List<Fragment.Part> parts) {
        this(receipt, parts, Optional.empty());
    }
}
