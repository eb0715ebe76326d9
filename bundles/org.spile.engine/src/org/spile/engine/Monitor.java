package org.spile.engine;

/** Hears how an operation is getting on, from any thread. */
public interface Monitor {
    Monitor SILENT = new Monitor() {};

    default void phase(String name) {}

    /** More rows have been read. */
    default void rows(long more) {}

    default void warn(String message) {}
}
