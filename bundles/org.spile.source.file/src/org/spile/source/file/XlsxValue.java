package org.spile.source.file;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.data.Values;
import org.spile.source.file.Cells.Content;

/** A workbook's cell, with numbers and dates spelled as a clean CSV file spells them. */
record XlsxValue(String text, Content content) {
    /** Excel shows 15 digits; the rest of a double is noise. */
    private static final MathContext SHOWN = new MathContext(15);

    private static final double DAY_AFTER_YEAR_9999 = 2_958_466;

    /** The library does not tell a formula's error from its text. */
    private static final Pattern ERROR = Pattern.compile("#(N/A|NAME\\?|[A-Z/0]+!)");

    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    /** A format's literal texts, colours and padding, and the fractions of its seconds. */
    private static final Pattern DECORATION = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].|(?<=s)\\.0+");

    private static final Pattern DATE_FORMAT = Pattern.compile("(?i)(?=.*[dyh])[^0#?]*");
    private static final Pattern ZEROS = Pattern.compile("0+");

    static XlsxValue of(@Nullable Cell cell) {
        Object value = cell == null ? null : cell.getValue();
        if (cell == null || value == null) {
            return new XlsxValue("", Content.TEXT);
        } else if (value instanceof BigDecimal number) {
            return of(cell, number);
        }
        String text = value.toString();
        if (cell.getType() == CellType.ERROR
                || cell.getType() == CellType.FORMULA && ERROR.matcher(text).matches()) {
            return new XlsxValue(text, Content.ERROR);
        }
        // Excel writes a carriage return as _x000D_.
        return new XlsxValue(
                ESCAPE.matcher(text)
                        .replaceAll(escape ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16)))),
                Content.TEXT);
    }

    private static XlsxValue of(Cell cell, BigDecimal number) {
        double days = number.doubleValue();
        if (Double.isInfinite(days) || days == 0 && number.signum() != 0) {
            return new XlsxValue(number.toString(), Content.ERROR);
        }
        String format = DECORATION
                .matcher(Objects.toString(cell.getDataFormatString(), ""))
                .replaceAll("");
        if (days >= 0
                && days < DAY_AFTER_YEAR_9999
                && (DATE_FORMAT.matcher(format).matches() || hasBuiltInDateFormat(cell))) {
            LocalDateTime time = cell.asDate();
            return new XlsxValue(
                    days < 1
                            ? DateTimeFormatter.ISO_LOCAL_TIME.format(time)
                            : Values.text(time.toLocalTime().equals(LocalTime.MIDNIGHT) ? time.toLocalDate() : time),
                    Content.TEXT);
        }
        String plain = (number.scale() == 0 ? number : number.round(SHOWN).stripTrailingZeros()).toPlainString();
        boolean padded = ZEROS.matcher(format).matches() && StringUtils.isNumeric(plain);
        return new XlsxValue(padded ? StringUtils.leftPad(plain, format.length(), '0') : plain, Content.NUMBER);
    }

    /** The two later ranges are those of East Asian editions. */
    private static boolean hasBuiltInDateFormat(Cell cell) {
        int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
        return id >= 14 && id <= 22 || id >= 27 && id <= 36 || id >= 50 && id <= 58;
    }
}
