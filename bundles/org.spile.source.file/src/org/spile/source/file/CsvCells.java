package org.spile.source.file;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;
import org.apache.commons.io.input.BOMInputStream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** The rows of a delimited text file, which may be gzipped. */
@NonNullByDefault({})
final class CsvCells implements Cells {
    /** Also what ends a quote that is never closed before it fills the memory. */
    private static final int LONGEST_ROW = 16 << 20;

    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private long charactersInRow;

    /** @param trim whether blanks around values are padding */
    CsvCells(FileName file, Charset encoding, char delimiter, boolean trim) throws IOException {
        parser = CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setNullString("")
                .setQuoteMode(QuoteMode.ALL_NON_NULL)
                .setIgnoreSurroundingSpaces(trim)
                .get()
                .parse(limited(text(file, encoding)));
        records = parser.iterator();
    }

    static boolean startsWithQuote(FileName file, Charset encoding, long line) throws IOException {
        try (var lines = new BufferedReader(text(file, encoding))) {
            return lines.lines().skip(line - 1).findFirst().orElse("").startsWith("\"");
        }
    }

    private static Reader text(FileName file, Charset encoding) throws IOException {
        InputStream bytes = new BufferedInputStream(Files.newInputStream(file.path()));
        try {
            InputStream plain = file.isGzipped()
                    ? GzipCompressorInputStream.builder()
                            .setInputStream(bytes)
                            .setDecompressConcatenated(true)
                            .get()
                    : bytes;
            // A decoder, unlike a charset, reports bytes that it cannot read.
            return new InputStreamReader(
                    BOMInputStream.builder().setInputStream(plain).get(), encoding.newDecoder());
        } catch (IOException e) {
            bytes.close();
            throw e;
        }
    }

    @Override
    public @Nullable Row next() throws IOException {
        try {
            long line = parser.getCurrentLineNumber() + 1;
            charactersInRow = 0;
            return records.hasNext()
                    ? new Row(line, Arrays.asList(records.next().values()), List.of())
                    : null;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }

    private Reader limited(Reader text) {
        return new FilterReader(text) {
            @Override
            public int read(char[] buffer, int from, int length) throws IOException {
                if (charactersInRow > LONGEST_ROW) {
                    throw new IOException("a row is longer than the limit of " + (LONGEST_ROW >> 20)
                            + " million characters; a quote may be unclosed");
                }
                int count = super.read(buffer, from, length);
                charactersInRow += count;
                return count;
            }
        };
    }
}
