package org.spile.format.parquet;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.spile.api.Options;
import org.spile.api.data.Batch;
import org.spile.api.data.Column;
import org.spile.api.storage.Format;
import org.spile.hadoop.HadoopCalls;

public final class ParquetFormat implements Format {
    @Override
    public String id() {
        return "parquet";
    }

    @Override
    public String label() {
        return "Parquet";
    }

    @Override
    public String suffix(Options options) {
        return ".parquet";
    }

    @Override
    public boolean filesArePackages() {
        return false;
    }

    @Override
    public boolean isPositional() {
        return false;
    }

    @Override
    public Encoder encoder(OutputStream out, List<Column> columns, Options options) throws IOException {
        return HadoopCalls.withLibraries(() -> new ParquetEncoder(out, columns));
    }

    @Override
    public Decoder decoder(Content file, List<Column> columns, Options options, Batch into) throws IOException {
        return HadoopCalls.withLibraries(() -> new ParquetDecoder(file, columns, into));
    }
}
