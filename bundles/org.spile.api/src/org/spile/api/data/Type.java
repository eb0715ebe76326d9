package org.spile.api.data;

import java.io.Serializable;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.spile.api.SpileException;

/** @param length characters, bytes or digits; 0 where the kind has none */
public record Type(Kind kind, int length, int decimals) implements Serializable {
    public static final int MAX_DIGITS = 38;
    public static final Type STRING = of(Kind.STRG);

    public static Type of(Kind kind) {
        return new Type(kind, 0, 0);
    }

    /** Drops a length or decimals that the kind does not have. */
    public static Type of(Kind kind, int length, int decimals) {
        return new Type(kind, kind.hasLength() ? length : 0, kind.shape() == Shape.DECIMAL ? decimals : 0);
    }

    public static Type text(int length) {
        return length == 0 ? STRING : new Type(Kind.CHAR, length, 0);
    }

    public static Type decimal(int digits, int decimals) {
        return new Type(Kind.DEC, digits, decimals);
    }

    /** The inverse of {@link #toString}. */
    public static Type parse(String text) {
        Matcher parts =
                Pattern.compile("(\\w+)(?:\\((\\d{1,9})(?:,(\\d{1,2}))?\\))?").matcher(text.replace(" ", ""));
        Kind kind = (parts.matches() ? Kind.named(parts.group(1)) : Optional.<Kind>empty())
                .orElseThrow(() -> SpileException.usage(
                        "'" + text + "' is not a type. Write it like CHAR(10), DEC(13,2), DATE or STRG."));
        return of(
                kind,
                parts.group(2) == null ? kind.usualLength().orElse(0) : Integer.parseInt(parts.group(2)),
                Integer.parseInt(Objects.toString(parts.group(3), "0")));
    }

    public Shape shape() {
        return kind.shape();
    }

    /** Whether every value of the narrower type is a value of this one, with the same meaning. */
    public boolean widens(Type narrower) {
        if (shape().isExactNumber() && narrower.shape().isExactNumber()) {
            // DEC(10) has as many digits as INT4 and still holds more.
            boolean integerForDecimal = shape() != Shape.DECIMAL && narrower.shape() == Shape.DECIMAL;
            return decimals >= narrower.decimals
                    && integerDigits() - (integerForDecimal ? 1 : 0) >= narrower.integerDigits();
        }
        return shape() == narrower.shape() && (length == 0 || narrower.length != 0 && length >= narrower.length);
    }

    public int integerDigits() {
        return switch (shape()) {
            case INT -> 10;
            case LONG -> 19;
            default -> length - decimals;
        };
    }

    /** The type of a generated target field for values of this type. */
    public Type inTarget(boolean key) {
        return switch (kind) {
            case DATS -> key ? this : of(Kind.DATE);
            case RAW, RSTR, LRAW, VARC -> asText();
            default -> this;
        };
    }

    /** What SAP stores in a text field that has no value. */
    public String initialValue() {
        return kind.isDigits() ? "0".repeat(length) : "";
    }

    /** A text type that holds every value of this type. */
    public Type asText() {
        return switch (shape()) {
            case TEXT -> text(length);
            case BINARY -> text(2 * length);
            default -> STRING;
        };
    }

    @Override
    public String toString() {
        return kind + (!kind.hasLength() ? "" : "(" + length + (shape() == Shape.DECIMAL ? "," + decimals : "") + ")");
    }
}
