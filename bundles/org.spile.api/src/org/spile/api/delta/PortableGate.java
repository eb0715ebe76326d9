package org.spile.api.delta;

import java.io.Serializable;
import org.spile.api.data.Fingerprints;

/** A step's gate for a split that runs in another process. */
public interface PortableGate extends Serializable {
    PortableGate OPEN = notes -> Gate.OPEN;

    /** @param notes empty at first. Once the split has succeeded, the step's memory gets those that it lacks */
    Gate open(Fingerprints notes);
}
