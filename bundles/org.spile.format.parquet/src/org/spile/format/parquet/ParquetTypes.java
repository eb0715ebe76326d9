package org.spile.format.parquet;

import java.util.List;
import org.apache.parquet.schema.ColumnOrder;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Types;
import org.spile.api.data.Column;
import org.spile.api.data.Decimals;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;

/** Spile's types as Parquet's. */
final class ParquetTypes {
    static final int WIDE_DECIMAL_BYTES = 16;

    private ParquetTypes() {}

    static MessageType schema(List<Column> columns) {
        return new MessageType(
                "spile", columns.stream().map(ParquetTypes::of).toArray(org.apache.parquet.schema.Type[]::new));
    }

    private static PrimitiveType of(Column column) {
        Type type = column.type();
        return (switch (type.shape()) {
                    case TEXT -> Types.optional(PrimitiveTypeName.BINARY).as(LogicalTypeAnnotation.stringType());
                    case BINARY -> Types.optional(PrimitiveTypeName.BINARY);
                    case BOOLEAN -> Types.optional(PrimitiveTypeName.BOOLEAN);
                    case INT -> Types.optional(PrimitiveTypeName.INT32);
                    case LONG -> Types.optional(PrimitiveTypeName.INT64);
                    // Hive cannot read a column with the library's newer default order.
                    case DOUBLE -> Types.optional(PrimitiveTypeName.DOUBLE).columnOrder(ColumnOrder.typeDefined());
                    case DATE -> Types.optional(PrimitiveTypeName.INT32).as(LogicalTypeAnnotation.dateType());
                    case TIMESTAMP, INSTANT ->
                        Types.optional(PrimitiveTypeName.INT64)
                                .as(LogicalTypeAnnotation.timestampType(
                                        type.shape() == Shape.INSTANT, TimeUnit.MICROS));
                    case DECIMAL ->
                        (type.length() <= Decimals.LONG_DIGITS
                                        ? Types.optional(PrimitiveTypeName.INT64)
                                        : Types.optional(PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY)
                                                .length(WIDE_DECIMAL_BYTES))
                                .as(LogicalTypeAnnotation.decimalType(type.decimals(), type.length()));
                })
                .named(column.name());
    }
}
