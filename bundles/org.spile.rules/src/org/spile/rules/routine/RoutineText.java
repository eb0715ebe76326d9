package org.spile.rules.routine;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.spile.api.Names;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.rule.Rule;
import org.spile.api.source.SourceObject;

/** A routine's code, and the class that is written around it. */
record RoutineText(String code, Type value, Type result) {
    static final String CLASS = "UserRoutine";

    /** Comments and literals come first, so that what is inside them is not taken for code. */
    private static final Pattern RECORD_USE = Pattern.compile(
            "//.*+|(?s:/\\*.*?\\*/)|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'\\\\?.'|\\b(record)\\b(?!\\.isLastImage)(?:\\s*\\.\\s*(?:get|text|decimal|date)\\s*\\(\\s*\"([^\"\\\\\\n]*)\"\\s*\\))?");

    String signature() {
        return (result.shape().isExactNumber() ? "Number" : javaType(result)) + " routine(SourceRecord record, "
                + javaType(value) + " value)";
    }

    /** On one line with the code's first, so that the compiler's line numbers are the user's. */
    String head() {
        return "import java.util.*; import java.math.*; import java.time.*; import " + SourceRecord.class.getName()
                + "; public final class " + CLASS
                + " extends " + Routine.class.getName()
                + " { protected Object call(SourceRecord record, Object value) throws Exception { return routine(record, ("
                + javaType(value) + ") value); } private " + signature() + " throws Exception { ";
    }

    String source() {
        return head() + code + "\n}}";
    }

    /** Only those that the code names, unless it could get at others. */
    List<Column> fieldsRead(SourceObject object) {
        if (recordUses().anyMatch(use -> use.group(2) == null)) {
            return object.columns();
        }
        return recordUses().map(use -> object.column(use.group(2))).distinct().toList();
    }

    List<Rule.Mistake> unknownFields(SourceObject object) {
        return recordUses()
                .filter(use -> use.group(2) != null && object.find(use.group(2)).isEmpty())
                .map(use -> mistake(
                        use.start(2),
                        use.end(2),
                        object.name() + " has no field " + use.group(2) + "."
                                + Names.suggestion(use.group(2), Column.names(object.columns()))))
                .toList();
    }

    /** What the compiler finds outside the code, such as a missing return, belongs to the code's end. */
    Rule.Mistake mistake(int start, int end, String message) {
        int length = code.stripTrailing().length();
        int from = start < 0 || start >= length ? Math.max(0, length - 1) : start;
        return new Rule.Mistake(
                1 + (int) code.chars().limit(from).filter(next -> next == '\n').count(),
                from,
                from == start ? Math.min(end, length) : length,
                message);
    }

    private Stream<MatchResult> recordUses() {
        return RECORD_USE.matcher(code).results().filter(use -> use.group(1) != null);
    }

    private static String javaType(Type type) {
        return switch (type.shape()) {
            case TEXT -> "String";
            case BINARY -> "byte[]";
            case BOOLEAN -> "Boolean";
            case INT -> "Integer";
            case LONG -> "Long";
            case DECIMAL -> "BigDecimal";
            case DOUBLE -> "Double";
            case DATE -> "LocalDate";
            case TIMESTAMP -> "LocalDateTime";
            case INSTANT -> "OffsetDateTime";
        };
    }
}
