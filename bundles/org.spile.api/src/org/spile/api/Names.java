package org.spile.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Rules for names that every part of Spile shares. */
public final class Names {
    private Names() {}

    /** " Did you mean X?" if a known name is close to the misspelt one, else nothing. */
    public static String suggestion(String misspelt, Collection<String> known) {
        return nearest(misspelt, known)
                .map(name -> " Did you mean " + name + "?")
                .orElse("");
    }

    public static Optional<String> nearest(String misspelt, Collection<String> known) {
        var distance = new LevenshteinDistance(Math.max(2, misspelt.length() / 3));
        ToIntFunction<String> edits = name -> distance.apply(upper(misspelt), upper(name));
        return known.stream().filter(name -> edits.applyAsInt(name) >= 0).min(Comparator.comparingInt(edits));
    }

    /** Matches texts that contain the pattern, in any letter case; {@code *} stands for any run. */
    public static Pattern search(String pattern) {
        String regex =
                Arrays.stream(pattern.strip().split("\\*+")).map(Pattern::quote).collect(Collectors.joining(".*?"));
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    public static String upper(String text) {
        return text.toUpperCase(Locale.ROOT);
    }

    public static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    /** "1 row", "2,000 rows". */
    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    public static String digest(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)), 0, 16);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
