package org.spile.api.source;

import java.util.regex.Pattern;

/** An SAP pattern as SQL's LIKE with {@code ESCAPE '#'}, and as a regular expression. */
public record LikePattern(String sql, String regex) {
    public static LikePattern of(String sapPattern) {
        var sql = new StringBuilder();
        var regex = new StringBuilder("(?s)");
        for (int i = 0; i < sapPattern.length(); i++) {
            char next = sapPattern.charAt(i);
            if (next == '*' || next == '+') {
                sql.append(next == '*' ? '%' : '_');
                regex.append(next == '*' ? ".*" : ".");
            } else {
                char literal = next == '#' && i + 1 < sapPattern.length() ? sapPattern.charAt(++i) : next;
                sql.append("%_#".indexOf(literal) >= 0 ? "#" : "").append(literal);
                regex.append(Pattern.quote(String.valueOf(literal)));
            }
        }
        return new LikePattern(sql.toString(), regex.toString());
    }

    public boolean matches(String text) {
        return text.matches(regex);
    }
}
