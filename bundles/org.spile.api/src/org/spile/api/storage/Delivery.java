package org.spile.api.storage;

import java.util.List;

/** A staged request, ready to be committed, with exactly one attempt's parts for each split. */
public record Delivery(Receipt receipt, List<Fragment.Part> parts) {}
