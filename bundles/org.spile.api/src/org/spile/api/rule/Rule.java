package org.spile.api.rule;

import java.util.List;
import java.util.Optional;
import org.spile.api.Contribution;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.delta.Delta;
import org.spile.api.source.Catalog;

/** Computes one target field, a batch at a time. It declares what it needs and never sees a connection. */
public interface Rule extends Contribution {
    /** The rule of a mapping that names none. */
    String DIRECT = "direct";

    /** The rule whose options the workspace's customizing supplies, by data element. */
    String MEANINGFUL = "meaningful";

    /** What the ids of business functions start with. */
    String FUNCTION = "function:";

    /** The rules by which a target shows that a row was deleted. */
    String DELETE_FLAG = "delete-flag";

    String OPERATION_TYPE = "trigger-operation";

    String UNIQUE_RECORD_MODE = "unique-recordmode";

    /** The key of the one option that may hold Java code. */
    String CODE = "code";

    /** A mistake in code, with its place: the line counts from 1, and the offsets from the code's start. */
    record Mistake(int line, int start, int end, String message) {
        @Override
        public String toString() {
            return "line " + line + ": " + message;
        }
    }

    /** What it does, in a sentence for its editor. */
    String description();

    /** Those of its options that matter for this column. */
    default List<Option> optionsFor(Column column) {
        return options();
    }

    /** False if it can fill a field that no source field is mapped to. */
    default boolean needsSourceField() {
        return true;
    }

    /** Whether an extractor with this delta type can have it. */
    default boolean suits(Delta delta) {
        return true;
    }

    /** Whether its result tells how a row came, so that the source's row says nothing about it. */
    default boolean describesTheChange() {
        return false;
    }

    /** The options with which a new mapping of this column gets this rule unasked; empty if it does not. */
    default Optional<Options> defaultFor(Column column) {
        return Optional.empty();
    }

    /** The options that the source's dictionary suggests for a column's data element, if it suggests any. */
    default Optional<Options> propose(Column column, Catalog catalog) {
        return Optional.empty();
    }

    /** For a rule that has {@link #CODE}. Compiles it, and runs nothing. */
    default List<Mistake> mistakes(Site site) {
        return List.of();
    }

    /** For a rule that has {@link #CODE}: the declaration of the method that it is the body of. */
    default String signature(Site site) {
        return "";
    }

    /** Known without a connection. Throws if the rule does not suit the column or the options. */
    Type resultType(Site site);

    /** Throws if something that the rule needs is not in the source. */
    Binding bind(Site site, Catalog catalog);
}
