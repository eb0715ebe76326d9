package org.spile.api.delta;

import org.spile.api.source.Condition;
import org.spile.api.source.Query;
import org.spile.api.source.SourceSession;

/**
 * One variant's turn.
 *
 * @param rows all rows of its selection, with the columns that the rules need, the key among them
 * @param wanted the rows that any variant of the extractor takes
 */
public record Reading(Setting setting, SourceSession source, Query rows, Condition wanted) {}
