package org.spile.api.source;

import java.io.Serializable;
import java.util.List;

/**
 * What SAP's dictionary says about the values of a data element.
 *
 * @param conversion its conversion routine, such as ALPHA, or empty
 * @param valueTable the table that lists its values, or empty
 * @param textTable the table that has those values' texts by language, or empty
 */
public record Domain(String conversion, List<FixedValue> fixedValues, String valueTable, String textTable) {
    /** @param high the end of an interval; empty for a single value */
    public record FixedValue(String low, String high, String text) implements Serializable {}
}
