package org.spile.engine.run;

/** What a request is for. */
public sealed interface Aim {
    Aim COPY = new Copy();

    /** Loads all rows the first time, and after that what the delta finds. */
    record Copy() implements Aim {}

    /** Gives a variant its first pointer, as if everything had been loaded. */
    record Init() implements Aim {}

    /** @param pointer as the user typed it, or {@link #NOW} */
    record SetPointer(String pointer) implements Aim {
        public static final String NOW = "now";
    }

    /** Makes the next request a first one. */
    record Reset() implements Aim {}

    /** Delivers the rows with these keys. */
    record Repair(KeyFilter keys) implements Aim {}
}
