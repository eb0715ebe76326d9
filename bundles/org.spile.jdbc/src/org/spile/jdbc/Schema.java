package org.spile.jdbc;

import java.util.List;
import org.spile.api.source.Catalog;

/** Tells a {@link SqlSession} what objects there are: from JDBC's metadata, or from SAP's dictionary. */
public interface Schema {
    String identity();

    List<Catalog.Entry> search(String pattern, int limit);

    Relation relation(String name);
}
