package org.spile.api;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Describes one setting of a contribution, so that one form and one command line binder serve them all.
 *
 * @param choices all legal values of a CHOICE; proposals for any other kind
 * @param visibleWhen {@code key=value|value} of the option that this one depends on, or empty
 * @param pattern what a value that is not empty must match
 */
public record Option(
        String key,
        String label,
        Kind kind,
        String defaultValue,
        List<String> choices,
        String visibleWhen,
        String pattern,
        String help) {
    public enum Kind {
        TEXT,
        PATH,
        /** A field of the source object. */
        FIELD,
        /** A field, or a constant in single quotes. */
        FIELD_OR_CONSTANT,
        /** A list, with an entry on each line. */
        LINES,
        /** The body of a Java method. */
        CODE,
        /** Is asked for and never stored. */
        SECRET,
        FLAG,
        CHOICE
    }

    public static Option text(String key, String label) {
        return new Option(key, label, Kind.TEXT, "", List.of(), "", "(?s).*", "");
    }

    public static Option path(String key, String label) {
        return new Option(key, label, Kind.PATH, "", List.of(), "", "\\P{Cntrl}*", "");
    }

    public static Option field(String key, String label) {
        return new Option(key, label, Kind.FIELD, "", List.of(), "", ".*", "");
    }

    public static Option fieldOrConstant(String key, String label) {
        return new Option(key, label, Kind.FIELD_OR_CONSTANT, "", List.of(), "", ".*", "");
    }

    public static Option lines(String key, String label) {
        return new Option(key, label, Kind.LINES, "", List.of(), "", "(?s).*", "");
    }

    public static Option code(String key, String label) {
        return new Option(key, label, Kind.CODE, "", List.of(), "", "(?s).*", "");
    }

    public static Option secret(String key, String label) {
        return new Option(key, label, Kind.SECRET, "", List.of(), "", ".*", "");
    }

    public static Option flag(String key, String label) {
        return new Option(key, label, Kind.FLAG, "false", List.of(), "", "true|false", "");
    }

    /** The first choice is the default. */
    public static Option choice(String key, String label, List<String> choices) {
        String pattern = choices.stream().map(Pattern::quote).collect(Collectors.joining("|"));
        return new Option(key, label, Kind.CHOICE, choices.get(0), choices, "", pattern, "");
    }

    public Option byDefault(String value) {
        return new Option(key, label, kind, value, choices, visibleWhen, pattern, help);
    }

    public Option proposing(String... values) {
        return new Option(key, label, kind, defaultValue, List.of(values), visibleWhen, pattern, help);
    }

    /** Makes it count only while another option has one of these values. */
    public Option onlyWith(String otherKey, String... values) {
        return new Option(
                key, label, kind, defaultValue, choices, otherKey + "=" + String.join("|", values), pattern, help);
    }

    public Option matching(String regex) {
        return new Option(key, label, kind, defaultValue, choices, visibleWhen, regex, help);
    }

    public Option help(String text) {
        return new Option(key, label, kind, defaultValue, choices, visibleWhen, pattern, text);
    }

    /** Whether this option counts, given the values of the options declared beside it. */
    public boolean isVisible(Options values, List<Option> declared) {
        String[] needs = visibleWhen.split("[=|]");
        return visibleWhen.isEmpty()
                || declared.stream()
                        .anyMatch(other -> other.key.equals(needs[0])
                                && List.of(needs).lastIndexOf(values.text(other)) > 0
                                && other.isVisible(values, declared));
    }

    /** Why values cannot be used, by key. */
    public static Map<String, String> problems(List<Option> declared, Options values) {
        Map<String, String> problems = new LinkedHashMap<>();
        for (Option option : declared) {
            if (option.isVisible(values, declared)) {
                option.problem(values.text(option)).ifPresent(problem -> problems.put(option.key, problem));
            }
        }
        return problems;
    }

    private Optional<String> problem(String value) {
        if (value.isEmpty() ? defaultValue.isEmpty() : value.matches(pattern)) {
            return Optional.empty();
        }
        String advice = kind == Kind.CHOICE
                ? "Choose one of: " + String.join(", ", choices)
                : kind == Kind.FLAG ? "Write true or false" : help;
        return Optional.of(
                label + (value.isEmpty() ? " is required. " : " cannot be '" + value + "'. ") + advice + ".");
    }
}
