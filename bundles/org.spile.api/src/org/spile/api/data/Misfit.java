package org.spile.api.data;

/**
 * A value that its type cannot hold. Its row stays NULL in the vector, and the runtime decides what follows.
 *
 * @param reason continues the sentence "the value ..."
 */
public record Misfit(int row, String value, String reason) {}
