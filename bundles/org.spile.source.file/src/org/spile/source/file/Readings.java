package org.spile.source.file;

import java.util.Optional;
import org.eclipse.jdt.annotation.NonNull;

/** What a text means by each of two conventions, such as decimal point and decimal comma. At least one fits. */
record Readings<T>(Optional<@NonNull T> first, Optional<@NonNull T> second) {
    /** Which conventions a column's values have shown that they follow. */
    enum Evidence {
        NONE,
        FIRST,
        SECOND,
        BOTH;

        Evidence and(Evidence other) {
            return values()[ordinal() | other.ordinal()];
        }

        Evidence orElse(Evidence fallback) {
            return this == NONE ? fallback : this;
        }
    }

    static <T> Optional<Readings<T>> of(Optional<@NonNull T> first, Optional<@NonNull T> second) {
        return first.isEmpty() && second.isEmpty() ? Optional.empty() : Optional.of(new Readings<>(first, second));
    }

    static <T> Optional<Readings<T>> same(Optional<@NonNull T> value) {
        return of(value, value);
    }

    Evidence evidence() {
        return second.isEmpty() ? Evidence.FIRST : first.isEmpty() ? Evidence.SECOND : Evidence.NONE;
    }

    /** Empty if the text could mean either, or does not follow the convention. */
    Optional<@NonNull T> by(Evidence convention) {
        return switch (convention) {
            case FIRST -> first;
            case SECOND -> second;
            default -> evidence() != Evidence.NONE || first.equals(second) ? first.or(() -> second) : Optional.empty();
        };
    }
}
