package org.spile.api.data;

/** What a value is, whatever its dictionary type is called. Each connector maps these once. */
public enum Shape {
    /** UTF-8 bytes. */
    TEXT,
    BINARY,
    /** 0 or 1. */
    BOOLEAN,
    INT,
    LONG,
    /** The digits without the point. */
    DECIMAL,
    /** The bits of a double. */
    DOUBLE,
    /** Days since 1970-01-01 in the proleptic Gregorian calendar. */
    DATE,
    /** Microseconds since 1970-01-01T00:00 on a clock without a zone. */
    TIMESTAMP,
    /** Microseconds since 1970-01-01T00:00Z. */
    INSTANT;

    public boolean isBytes() {
        return this == TEXT || this == BINARY;
    }

    public boolean isExactNumber() {
        return this == INT || this == LONG || this == DECIMAL;
    }
}
