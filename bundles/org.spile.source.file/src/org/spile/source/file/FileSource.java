package org.spile.source.file;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Option;
import org.spile.api.SpileException;
import org.spile.api.source.Source;
import org.spile.api.source.SourceSession;

public final class FileSource implements Source {
    static final String AUTO = "auto";

    static final Option ENCODING = Option.text("encoding", "Encoding")
            .byDefault("UTF-8")
            .proposing("UTF-8", "windows-1252", "ISO-8859-1", "UTF-16", "Shift_JIS")
            .matching("\\w[\\w.:+-]*")
            .help("The character set of text files, such as UTF-8 or windows-1252");
    static final Option DELIMITER = Option.text("delimiter", "Delimiter")
            .byDefault(AUTO)
            .proposing(AUTO, ",", ";", "|", "\\t")
            .matching("auto|\\\\t|[^\"\\p{Cntrl}]")
            .help("One character, \\t for a tab, or 'auto'");
    static final Option DECIMAL = Option.choice("decimal", "Decimal mark", List.of(AUTO, "point", "comma"));
    static final Option DATES = Option.choice("dates", "Date order", List.of(AUTO, "day-first", "month-first"));

    @Override
    public String id() {
        return "file";
    }

    @Override
    public String label() {
        return "Folder of files";
    }

    @Override
    public List<Option> options() {
        return List.of(ENCODING, DELIMITER, DECIMAL, DATES);
    }

    @Override
    public List<String> exampleUrls() {
        return List.of("file:/data/inbox");
    }

    @Override
    public boolean accepts(Endpoint endpoint) {
        return endpoint.isFolder();
    }

    @Override
    public SourceSession open(Endpoint endpoint, Context context) {
        if (!Files.isDirectory(endpoint.folder())) {
            throw SpileException.noConnection(
                    "There is no folder " + endpoint.folder() + ". Correct the URL of " + endpoint.label() + ".");
        }
        if (!Charset.isSupported(endpoint.options().text(ENCODING))) {
            throw SpileException.invalid(
                    "There is no encoding " + endpoint.options().text(ENCODING) + ". " + ENCODING.help() + ".");
        }
        return new FileSession(endpoint, context.cancellation());
    }

    @Override
    public void test(Endpoint endpoint, Context context, Consumer<String> step) {
        step.accept("Find the folder");
        try (SourceSession session = open(endpoint, context)) {
            step.accept("List its files");
            session.search("", 1);
        }
    }
}
