package org.spile.format.parquet;

import java.io.IOException;
import java.util.Arrays;
import org.apache.parquet.bytes.BytesInput;
import org.spile.api.data.ByteBuilder;
import org.xerial.snappy.Snappy;

/** Compresses pages through one buffer, which all columns of a file share. */
final class PageCompressor {
    private final ByteBuilder page = new ByteBuilder();
    private final ByteBuilder compressed = new ByteBuilder();

    /** Empty, to be filled and then compressed. */
    ByteBuilder newPage() {
        page.clear();
        return page;
    }

    BytesInput compress() throws IOException {
        compressed.clear();
        compressed.extend(Snappy.maxCompressedLength(page.size()));
        int length = Snappy.compress(page.data(), 0, page.size(), compressed.data(), 0);
        return BytesInput.from(Arrays.copyOf(compressed.data(), length));
    }
}
