package org.spile.api.data;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;

/** The type names that users see: SAP's dictionary types, and a few for other databases. */
public enum Kind {
    CHAR(Shape.TEXT, "Text of limited length"),
    STRG(Shape.TEXT, "Text of any length"),
    NUMC(Shape.TEXT, "Digits, kept as text"),
    CLNT(Shape.TEXT, "Client"),
    LANG(Shape.TEXT, "Language key"),
    CUKY(Shape.TEXT, "Currency key"),
    UNIT(Shape.TEXT, "Unit key"),
    DATS(Shape.TEXT, "Date as SAP stores it, YYYYMMDD"),
    TIMS(Shape.TEXT, "Time as SAP stores it, HHMMSS"),
    ACCP(Shape.TEXT, "Posting period, YYYYMM"),
    DEC(Shape.DECIMAL, "Exact decimal"),
    CURR(Shape.DECIMAL, "Amount"),
    QUAN(Shape.DECIMAL, "Quantity"),
    INT4(Shape.INT, "32-bit integer"),
    INT8(Shape.LONG, "64-bit integer"),
    FLTP(Shape.DOUBLE, "Floating point number"),
    BOOL(Shape.BOOLEAN, "True or false"),
    DATE(Shape.DATE, "Calendar date"),
    TIMESTAMP(Shape.TIMESTAMP, "Date and time without a zone"),
    INSTANT(Shape.INSTANT, "Point in time, in UTC"),
    RAW(Shape.BINARY, "Bytes of limited length"),
    RSTR(Shape.BINARY, "Bytes of any length"),
    LRAW(Shape.BINARY, "Long field of bytes"),
    VARC(Shape.TEXT, "Obsolete text type");

    private final Shape shape;
    private final String description;

    Kind(Shape shape, String description) {
        this.shape = shape;
        this.description = description;
    }

    public Shape shape() {
        return shape;
    }

    public String description() {
        return description;
    }

    public boolean hasLength() {
        return shape == Shape.DECIMAL || shape.isBytes() && this != STRG && this != RSTR;
    }

    /** Whether a table may have a field of this kind. */
    public boolean isStorable() {
        return shape != Shape.BINARY && this != VARC;
    }

    /** For the kinds that have the same length wherever SAP uses them. */
    public OptionalInt usualLength() {
        return switch (this) {
            case LANG -> OptionalInt.of(1);
            case CLNT, UNIT -> OptionalInt.of(3);
            case CUKY -> OptionalInt.of(5);
            case TIMS, ACCP -> OptionalInt.of(6);
            case DATS -> OptionalInt.of(8);
            default -> OptionalInt.empty();
        };
    }

    /** Whether SAP's initial value is all zeros rather than blank. */
    public boolean isDigits() {
        return this == NUMC || this == DATS || this == TIMS || this == CLNT;
    }

    public static Optional<Kind> named(String name) {
        return Arrays.stream(values())
                .filter(kind -> kind.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
