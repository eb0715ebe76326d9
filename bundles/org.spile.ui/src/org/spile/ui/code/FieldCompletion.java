package org.spile.ui.code;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.CompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.spile.api.Names;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Type;

/** Completes a field's name: inside quotes as it is, and anywhere else as the call that reads it. */
@NonNullByDefault({})
record FieldCompletion(List<@NonNull Column> fields) implements IContentAssistProcessor {
    private static final Pattern BEFORE =
            Pattern.compile("(?<quote>\")(?<quoted>[\\w/]*)$|(?<record>record\\.)?(?<word>\\w*)$");

    @Override
    public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
        String code = viewer.getDocument().get();
        Matcher before = BEFORE.matcher(code).region(code.lastIndexOf('\n', offset - 1) + 1, offset);
        if (!before.find()) {
            return new ICompletionProposal[0];
        }
        boolean quoted = before.group("quote") != null;
        String typed = before.group(quoted ? "quoted" : "word");
        int start = quoted ? before.start("quoted") : before.start();
        String close = code.startsWith("\"", offset) ? "" : "\")";
        Pattern wanted = Names.search(typed);
        return fields.stream()
                .filter(field -> wanted.matcher(field.name()).find()
                        || wanted.matcher(field.description()).find())
                .sorted(Comparator.comparing(field -> !field.name().startsWith(Names.upper(typed))))
                .map(field -> {
                    String name = StringEscapeUtils.escapeJava(field.name());
                    String text = quoted ? name + close : "record." + reader(field.type()) + "(\"" + name + "\")";
                    return new CompletionProposal(
                            text,
                            start,
                            offset - start,
                            text.length(),
                            null,
                            field.name() + (field.description().isEmpty() ? "" : " – " + field.description()),
                            null,
                            null);
                })
                .toArray(ICompletionProposal[]::new);
    }

    private static String reader(Type type) {
        return type.shape().isExactNumber()
                ? "decimal"
                : type.kind() == Kind.DATS || type.kind() == Kind.DATE ? "date" : "text";
    }

    @Override
    public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
        return null;
    }

    @Override
    public char[] getCompletionProposalAutoActivationCharacters() {
        return null;
    }

    @Override
    public char[] getContextInformationAutoActivationCharacters() {
        return null;
    }

    @Override
    public String getErrorMessage() {
        return null;
    }

    @Override
    public IContextInformationValidator getContextInformationValidator() {
        return null;
    }
}
