package org.spile.ui.code;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceColors;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.source.CompositeRuler;
import org.eclipse.jface.text.source.LineNumberRulerColumn;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.jface.text.source.SourceViewerConfiguration;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.spile.api.Cancellation;
import org.spile.api.data.Column;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Form;
import org.spile.ui.widgets.FormModel;
import org.spile.ui.widgets.Notice;

/** Edits a routine, and compiles it in the background while the user types. */
public final class CodeEditor {
    private static final int TYPING_PAUSE_MILLIS = 250;
    private static final int LINES = 13;
    private static final String HINT = "Ctrl+Space completes field names: record.text, .decimal and .date read them.";

    /** What the code is compiled for. It may change while the editor is open. */
    public record Subject(Rule rule, Site site) {}

    private final Composite body;
    private final Label signature;
    private final SourceViewer viewer;
    private final Notice notice;
    private final Supplier<Optional<Subject>> subject;
    private final Runnable compile = this::compile;
    private List<Rule.Mistake> mistakes = List.of();
    private int edition;

    /** @param subject empty while the model's rule has no code, which hides the editor */
    public CodeEditor(Composite parent, FormModel model, List<Column> fields, Supplier<Optional<Subject>> subject) {
        this.subject = subject;
        body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 6).applyTo(body);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(body);
        signature = new Label(body, SWT.NONE);
        signature.setFont(JFaceResources.getTextFont());
        GridDataFactory.fillDefaults().applyTo(signature);
        var ruler = new CompositeRuler();
        var numbers = new LineNumberRulerColumn();
        ruler.addDecorator(0, numbers);
        viewer = new SourceViewer(body, ruler, SWT.BORDER | SWT.H_SCROLL | SWT.V_SCROLL);

        viewer.setDocument(new Document(model.get(Rule.CODE)));
        StyledText text = viewer.getTextWidget();
        text.setFont(JFaceResources.getTextFont());
        text.setLeftMargin(8);
        text.setAlwaysShowScrollBars(false);
        text.setData(Form.FEATURE, Rule.CODE);
        numbers.setFont(text.getFont());
        Ui.whenOpen(text, () -> numbers.setForeground(Ui.blend(text.getForeground(), text.getBackground(), 0.45)));
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(Ui.width(text, 80), LINES * text.getLineHeight())
                .applyTo(viewer.getControl());
        notice = new Notice(body);
        notice.reserveLines(2);
        text.addListener(SWT.Modify, event -> {
            mistakes = List.of();
            model.set(Rule.CODE, text.getText());
            Ui.whenOpen(text, this::paint);
        });
        model.follow(body, this::changed);
        Ui.whenOpen(text, () -> {
            // Not before the dialog shows, since these load many classes.
            viewer.configure(new SourceViewerConfiguration());
            bindKeys(fields);
            text.setCaretOffset(text.getCharCount());
            text.setFocus();
        });
    }

    /** Loads the largest classes in the background, which the first editor would otherwise hold the window for. */
    public static void preload() {
        Cancellation.startDaemon("spile-preload", () -> {
            for (Class<?> type : List.of(
                    SourceViewer.class,
                    StyledText.class,
                    Document.class,
                    CompositeRuler.class,
                    LineNumberRulerColumn.class,
                    ContentAssistant.class)) {
                // Reflection links the class, and loads those of its fields.
                type.getDeclaredFields();
            }
        });
    }

    private void bindKeys(List<Column> fields) {
        var assistant = new ContentAssistant();
        assistant.setContentAssistProcessor(new FieldCompletion(fields), IDocument.DEFAULT_CONTENT_TYPE);
        assistant.enableAutoInsert(true);
        assistant.install(viewer);
        body.addDisposeListener(event -> assistant.uninstall());
        Map<Integer, Runnable> withControl = Map.of(
                (int) ' ',
                assistant::showPossibleCompletions,
                (int) 'z',
                () -> viewer.doOperation(ITextOperationTarget.UNDO),
                (int) 'y',
                () -> viewer.doOperation(ITextOperationTarget.REDO),
                (int) 'a',
                viewer.getTextWidget()::selectAll);
        viewer.getTextWidget().addListener(SWT.KeyDown, key -> {
            if (key.stateMask == SWT.MOD1 || key.stateMask == SWT.CTRL) {
                withControl.getOrDefault(key.keyCode, () -> {}).run();
            }
        });
    }

    private void changed() {
        Optional<Subject> now = subject.get();
        edition++;
        Ui.setShown(body, now.isPresent());
        now.ifPresent(found -> {
            signature.setText(found.rule().signature(found.site()));
            body.getDisplay().timerExec(TYPING_PAUSE_MILLIS, compile);
        });
    }

    private void compile() {
        int asked = edition;
        subject.get()
                .filter(any -> !body.isDisposed())
                .ifPresent(now -> Task.<List<Rule.Mistake>>of(
                                "Compile", (monitor, cancellation) -> now.rule().mistakes(now.site()))
                        .quiet()
                        .start(found -> {
                            if (asked == edition && !body.isDisposed()) {
                                mistakes = found;
                                notice.show(
                                        found.isEmpty() ? "done" : "error",
                                        found.isEmpty()
                                                ? "It compiles. " + HINT
                                                : StringUtils.capitalize(
                                                                found.get(0).toString())
                                                        + (found.size() > 1
                                                                ? " (" + (found.size() - 1) + " more)"
                                                                : ""));
                                paint();
                            }
                        }));
    }

    private void paint() {
        StyledText text = viewer.getTextWidget();
        Color red = JFaceColors.getErrorText(text.getDisplay());
        var presentation = new TextPresentation();
        presentation.setDefaultStyleRange(new StyleRange(0, text.getCharCount(), null, null));
        JavaColours.apply(text, presentation);
        text.setLineBackground(0, text.getLineCount(), null);
        for (Rule.Mistake mistake : mistakes) {
            var squiggle = new StyleRange(mistake.start(), mistake.end() - mistake.start(), null, null);
            squiggle.underline = true;
            squiggle.underlineStyle = SWT.UNDERLINE_ERROR;
            squiggle.underlineColor = red;
            presentation.mergeStyleRange(squiggle);
            text.setLineBackground(mistake.line() - 1, 1, Ui.blend(text.getBackground(), red, 0.1));
        }
        viewer.changeTextPresentation(presentation, false);
    }
}
