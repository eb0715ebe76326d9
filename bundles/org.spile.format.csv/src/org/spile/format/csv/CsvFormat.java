package org.spile.format.csv;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collections;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.apache.commons.text.StringEscapeUtils;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.data.Batch;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.storage.Format;

public final class CsvFormat implements Format {
    private static final Option DELIMITER = Option.text("delimiter", "Delimiter")
            .byDefault(",")
            .proposing(",", ";", "|", "\\t", "\\u0001")
            .matching(
                    "[^\\p{Alnum}\\p{Cntrl} \".:+\\\\\\-\\x{10000}-\\x{10FFFF}]|\\\\t|\\\\u00(0[1-9BbCcEeFf]|1\\p{XDigit})")
            .help("One character that numbers and dates do not contain; write \\t for a tab and \\u0001 for Ctrl+A");
    private static final Option QUOTE = Option.flag("quote", "Quote all values");
    private static final Option HEADER = Option.flag("header", "Header line");
    private static final Option ESCAPE =
            Option.flag("escape", "Extended escaping").help("Turn line breaks, tabs and the like into spaces");
    private static final Option ESCAPED = Option.text("escaped", "Escaped characters")
            .byDefault("\\n \\r \\t \\b \\f \\u0000 \\u000B")
            .matching("( *(\\\\[nrtbf\\\\]|\\\\u00[0-7]\\p{XDigit}|[!-\\[\\]-~])){1,128} *")
            .onlyWith(ESCAPE.key(), "true")
            .help("ASCII characters that become spaces, such as \\n \\t \\u0000");
    private static final Option GZIP = Option.flag("gzip", "Compress with gzip");
    private static final Option GZIP_LEVEL = Option.choice(
                    "gzip-level", "Gzip level", List.of("1", "2", "3", "4", "5", "6", "7", "8", "9"))
            .byDefault("5")
            .onlyWith(GZIP.key(), "true")
            .help("1 is fastest, 9 smallest");

    private static final int BUFFER = 1 << 16;

    @Override
    public String id() {
        return "csv";
    }

    @Override
    public String label() {
        return "CSV";
    }

    @Override
    public List<Option> options() {
        return List.of(DELIMITER, QUOTE, HEADER, ESCAPE, ESCAPED, GZIP, GZIP_LEVEL);
    }

    @Override
    public List<Option> layoutOptions() {
        return List.of(DELIMITER, HEADER, GZIP);
    }

    @Override
    public String suffix(Options options) {
        return options.flag(GZIP) ? ".csv.gz" : ".csv";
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
    public String blankedCharacters(Options options) {
        return options.flag(ESCAPE) ? unescape(options.text(ESCAPED).replace(" ", "")) : "";
    }

    @Override
    public Encoder encoder(OutputStream out, List<Column> columns, Options options) throws IOException {
        var encoder = new CsvEncoder(
                options.flag(GZIP) ? new GzipFile(out, options.number(GZIP_LEVEL)) : out,
                unescape(options.text(DELIMITER)),
                options.flag(QUOTE),
                blankedCharacters(options));
        if (options.flag(HEADER)) {
            Batch header = Batch.of(Collections.nCopies(columns.size(), Type.STRING));
            for (int i = 0; i < columns.size(); i++) {
                Values.add(header.column(i), columns.get(i).name());
            }
            encoder.write(header, 0, 1);
        }
        return encoder;
    }

    @Override
    public Decoder decoder(Content file, List<Column> columns, Options options, Batch into) throws IOException {
        InputStream in = options.flag(GZIP) ? new GZIPInputStream(file.openAt(0), BUFFER) : file.openAt(0);
        return new CsvDecoder(in, unescape(options.text(DELIMITER)), options.flag(HEADER), into);
    }

    private static String unescape(String text) {
        return StringEscapeUtils.unescapeJava(text);
    }
}
