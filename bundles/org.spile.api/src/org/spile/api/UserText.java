package org.spile.api;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Small text files and pasted lists, as users' editors save them. */
public final class UserText {
    private static final long LARGEST_FILE = 16 << 20;

    private UserText() {}

    public static String read(Path file) {
        try {
            if (Files.size(file) > LARGEST_FILE) {
                throw new IOException("it is larger than the limit of " + (LARGEST_FILE >> 20) + " MB");
            }
            String text = Files.readString(file);
            if (text.contains("\0")) {
                throw new CharacterCodingException();
            }
            return plain(text);
        } catch (CharacterCodingException e) {
            throw SpileException.usage("The file " + file + " is not UTF-8 text. Save it in that encoding.");
        } catch (IOException e) {
            throw SpileException.usage("Cannot read " + file + ": " + SpileException.explain(e) + ". Check the file.");
        }
    }

    /** Without a byte-order mark, and with line feeds. */
    public static String plain(String text) {
        return text.replace("\uFEFF", "").replaceAll("\\r\\n?", "\n");
    }

    /** One entry a line, without the blanks around it. */
    public static List<String> entries(String text) {
        return plain(text)
                .lines()
                .map(line -> line.replaceAll("^\\h+|\\h+$", ""))
                .filter(line -> !line.isEmpty())
                .toList();
    }
}
