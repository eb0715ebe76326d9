package org.spile.api;

import org.eclipse.jdt.annotation.Nullable;

/**
 * Something wrong with a definition.
 *
 * @param object such as "extractor ZFI_ITEMS"
 * @param feature the property at fault, as {@code spile set} names it; empty for the whole object
 */
public record Finding(
        Severity severity,
        String code,
        String object,
        String feature,
        String message,
        @Nullable Fix fix) {
    public enum Severity {
        ERROR,
        WARNING
    }

    /**
     * A quick fix: giving a feature this value mends the finding.
     *
     * @param table the table whose feature it is; empty for the finding's own object
     */
    public record Fix(String label, String feature, String value, String table) {
        public Fix(String label, String feature, String value) {
            this(label, feature, value, "");
        }
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }
}
