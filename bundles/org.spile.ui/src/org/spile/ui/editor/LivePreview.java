package org.spile.ui.editor;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Widget;
import org.spile.api.Cancellation;
import org.spile.api.rule.Rule;
import org.spile.api.source.Selection;
import org.spile.engine.Definitions;
import org.spile.engine.TestExtraction;
import org.spile.engine.check.Findings;
import org.spile.engine.edit.Features;
import org.spile.engine.edit.Mappings;
import org.spile.model.ExtractorDef;
import org.spile.model.MappingDef;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.views.PreviewView;

/** Tests an extractor whenever the user changes one of its rules. A change from outside runs nothing. */
final class LivePreview {
    private final Draft draft;
    private Cancellation running = new Cancellation();

    LivePreview(Widget owner, Draft draft) {
        this.draft = draft;
        draft.onEdit(before -> changedRule((ExtractorDef) before).ifPresent(this::show));
        owner.addDisposeListener(event -> running.cancel());
    }

    /** Or the field that has been widened for its rule. */
    private Optional<String> changedRule(ExtractorDef before) {
        var now = (ExtractorDef) draft.current();
        return now.getMappings().stream()
                .filter(mapping -> !Mappings.of(before, mapping.getTarget())
                        .map(old -> ruleOf(before, old))
                        .orElse(List.of())
                        .equals(ruleOf(now, mapping)))
                .map(MappingDef::getTarget)
                .findFirst();
    }

    private static List<Object> ruleOf(ExtractorDef extractor, MappingDef mapping) {
        return mapping.getRule().equals(Rule.DIRECT)
                ? List.of()
                : List.of(
                        mapping.getRule(),
                        mapping.getSource(),
                        Definitions.options(mapping),
                        Features.editableTable(extractor)
                                .flatMap(table -> Definitions.find(table.getFields(), mapping.getTarget()))
                                .map(Definitions::typeText));
    }

    private void show(String field) {
        var extractor = (ExtractorDef) draft.current();
        running.cancel();
        running = Task.of(
                        "Preview " + draft.key().name(),
                        (monitor, cancellation) -> new TestExtraction(Desk.engine(), cancellation)
                                .test(extractor, Selection.ALL, TestExtraction.USUAL_ROWS, ""))
                .onFailure(failure -> {
                    if (failure instanceof Findings.Invalid invalid && extractor == draft.current()) {
                        Desk.report(draft.key(), invalid.findings());
                    }
                    PreviewView.showFailure(draft.key(), failure);
                })
                .start(preview -> PreviewView.show(draft.key(), preview, field));
    }
}
