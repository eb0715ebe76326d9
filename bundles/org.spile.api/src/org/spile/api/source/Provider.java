package org.spile.api.source;

import java.util.Optional;
import java.util.stream.Stream;
import org.spile.api.Names;

/** The kinds of BW object. One's name is the kind's prefix and BW's own name, as in {@code dso/ZSALES}. */
public enum Provider {
    DSO("DSO"),
    CUBE("InfoCube"),
    QUERY("BEx query or view");

    private final String label;

    Provider(String label) {
        this.label = label;
    }

    /** Empty for a table, a view or a file, and for a name that does not say. */
    public static Optional<Provider> of(String object) {
        return Stream.of(values())
                .filter(kind -> Names.lower(object).startsWith(kind.prefix()))
                .findFirst();
    }

    /** Such an object is not read by SQL, and is selected only by its variables. */
    public static boolean isQuery(String object) {
        return of(object).equals(Optional.of(QUERY));
    }

    public String label() {
        return label;
    }

    public String prefix() {
        return Names.lower(name()) + "/";
    }

    /** BW's own name. */
    public static String bare(String object) {
        return of(object).map(kind -> object.substring(kind.prefix().length())).orElse(object);
    }
}
