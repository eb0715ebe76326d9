package org.spile.ui.code;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.eclipse.jface.resource.JFaceColors;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.spile.ui.core.Ui;

/** Colours a few lines of Java, in the theme's colours. */
final class JavaColours {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>//.*+|(?s:/\\*.*?(?:\\*/|\\z)))|(?<text>\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'\\\\?.')|(?<number>\\b\\d[\\w.]*+)|(?<word>\\b[a-z]++\\b)");
    private static final Set<String> OWN_WORDS = Set.of("record", "value", "skip");

    private JavaColours() {}

    static void apply(StyledText text, TextPresentation presentation) {
        Color ink = text.getForeground();
        Color accent = JFaceColors.getHyperlinkText(text.getDisplay());
        Color literal = Ui.blend(ink, text.getDisplay().getSystemColor(SWT.COLOR_GREEN), 0.5);
        for (Matcher token = TOKEN.matcher(text.getText()); token.find(); ) {
            var style = new StyleRange(token.start(), token.group().length(), null, null);
            if (token.group("comment") != null) {
                style.foreground = Ui.blend(ink, text.getBackground(), 0.45);
            } else if (token.group("word") == null) {
                style.foreground = literal;
            } else if (SourceVersion.isKeyword(token.group()) || token.group().equals("var")) {
                style.foreground = accent;
                style.fontStyle = SWT.BOLD;
            } else if (OWN_WORDS.contains(token.group())) {
                style.fontStyle = SWT.BOLD;
            }
            presentation.mergeStyleRange(style);
        }
    }
}
