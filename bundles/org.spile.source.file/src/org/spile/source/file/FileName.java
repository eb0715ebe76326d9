package org.spile.source.file;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a source object's name stands for: a file in the source's folder, or {@code FILE#SHEET} of a workbook.
 *
 * @param sheet empty if none is named
 */
record FileName(String name, Path path, String sheet) {
    private static final String WORKBOOK = ".*\\.xls[xm]";
    private static final Pattern WITH_SHEET = Pattern.compile("(?is)(" + WORKBOOK + ")#(.+)");

    /** Not the files that Excel keeps beside an open workbook, or macOS beside any. */
    private static final Pattern LISTED =
            Pattern.compile("(?is)(?!~\\$|\\._)(.*\\.((csv|tsv|txt)(\\.gz)?|tabl\\.xml)|" + WORKBOOK + ")");

    /** Empty if the folder has no such file. */
    static Optional<FileName> find(Path folder, String name) {
        Matcher parts = WITH_SHEET.matcher(name);
        boolean withSheet = parts.matches();
        try {
            Path path = folder.resolve(withSheet ? parts.group(1) : name).normalize();
            return path.startsWith(folder) && Files.isRegularFile(path)
                    ? Optional.of(new FileName(name, path, withSheet ? parts.group(2) : ""))
                    : Optional.empty();
        } catch (InvalidPathException noName) {
            return Optional.empty();
        }
    }

    static boolean isListed(Path file) {
        return LISTED.matcher(file.getFileName().toString()).matches();
    }

    boolean isWorkbook() {
        return matches(WORKBOOK);
    }

    boolean isAbapGit() {
        return matches(".*\\.xml");
    }

    boolean isGzipped() {
        return matches(".*\\.gz");
    }

    /** By its ending only: SAP GUI also calls its text exports .xls. */
    boolean seemsOtherFormat() {
        return matches(".*\\.(xls|xlsb|ods|numbers|zip|pdf|parquet)");
    }

    @Override
    public String toString() {
        return name;
    }

    private boolean matches(String regex) {
        return path.toString().matches("(?is)" + regex);
    }
}
