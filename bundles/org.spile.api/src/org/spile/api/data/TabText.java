package org.spile.api.data;

/** The text layout that Hive and PostgreSQL's COPY share: tabs between values, backslash escapes, and \N for NULL. */
public final class TabText {
    private static final byte[] NULL = {'\\', 'N'};

    /** For each byte, what follows the backslash that escapes it; 0 if it needs none. */
    private static final byte[] ESCAPES = new byte[256];

    static {
        ESCAPES['\\'] = '\\';
        ESCAPES['\t'] = '\t';
        ESCAPES['\n'] = 'n';
        ESCAPES['\r'] = 'r';
    }

    private TabText() {}

    public static void write(Batch batch, int fromRow, int toRow, ByteBuilder out) {
        ColumnVector[] vectors = batch.columns().toArray(ColumnVector[]::new);
        for (int row = fromRow; row < toRow; row++) {
            writeRow(vectors, row, out);
        }
    }

    /** Appends one line's values, and NULL for fields that were added to the table since. */
    public static void read(String line, Batch batch) {
        int at = 0;
        for (ColumnVector vector : batch.columns()) {
            if (at > line.length() || line.startsWith("\\N", at)) {
                vector.addNull();
                at += NULL.length + 1;
                continue;
            }
            var value = new StringBuilder();
            for (; at < line.length() && line.charAt(at) != '\t'; at++) {
                boolean escaped = line.charAt(at) == '\\' && at + 1 < line.length();
                char next = line.charAt(escaped ? ++at : at);
                value.append(escaped && next == 'n' ? '\n' : escaped && next == 'r' ? '\r' : next);
            }
            Values.addText(vector, value.toString());
            at++;
        }
    }

    private static void writeRow(ColumnVector[] vectors, int row, ByteBuilder out) {
        for (ColumnVector vector : vectors) {
            if (vector.isNull(row)) {
                out.add(NULL);
            } else if (vector instanceof BytesVector text) {
                writeText(text.data(), text.start(row), text.length(row), out);
            } else {
                int start = out.size();
                Values.appendText(vector, row, out);
                if (vector.type().shape() == Shape.TIMESTAMP) {
                    // Hive wants a blank where ISO has its "T".
                    out.data()[start + "2024-01-31".length()] = ' ';
                }
            }
            out.addByte('\t');
        }
        out.data()[out.size() - 1] = '\n';
    }

    private static void writeText(byte[] text, int from, int length, ByteBuilder out) {
        int special = 0;
        for (int i = from; i < from + length; i++) {
            special |= ESCAPES[text[i] & 0xFF];
        }
        if (special == 0) {
            out.add(text, from, length);
            return;
        }
        for (int i = from; i < from + length; i++) {
            byte escape = ESCAPES[text[i] & 0xFF];
            if (escape != 0) {
                out.addByte('\\');
            }
            out.addByte(escape != 0 ? escape : text[i]);
        }
    }
}
