package org.spile.storage.hive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.List;
import org.spile.api.Options;
import org.spile.api.data.Batch;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.Column;
import org.spile.api.data.TabText;
import org.spile.api.storage.Format;

/** Hive's own text layout. Only Hive's tables offer it. */
final class HiveText implements Format {
    static final String ID = "text";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String label() {
        return "Hive text";
    }

    @Override
    public String suffix(Options options) {
        return ".txt";
    }

    @Override
    public boolean filesArePackages() {
        return true;
    }

    @Override
    public boolean isPositional() {
        return true;
    }

    @Override
    public Encoder encoder(OutputStream out, List<Column> columns, Options options) {
        var text = new ByteBuilder();
        return (batch, fromRow, toRow) -> {
            text.clear();
            TabText.write(batch, fromRow, toRow, text);
            out.write(text.data(), 0, text.size());
        };
    }

    @Override
    public Decoder decoder(Content file, List<Column> columns, Options options, Batch into) throws IOException {
        var lines = new BufferedReader(new InputStreamReader(file.openAt(0), UTF_8));
        return new Decoder() {
            @Override
            public void read() throws IOException {
                String line;
                while (into.size() < Batch.ROWS && into.bytes() < Batch.BYTES && (line = lines.readLine()) != null) {
                    TabText.read(line, into);
                }
            }

            @Override
            public void close() throws IOException {
                lines.close();
            }
        };
    }
}
