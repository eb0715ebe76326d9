package org.spile.ui.views;

import java.util.Comparator;
import java.util.List;
import org.eclipse.swt.SWT;
import org.spile.api.Finding;
import org.spile.model.workspace.Key;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Icons;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.editor.QuickFix;
import org.spile.ui.widgets.Grid;
import org.spile.ui.widgets.GridColumn;
import org.spile.ui.widgets.Placeholder;
import org.spile.ui.widgets.SpileView;

/** The findings of all objects. A double click shows the place. */
public final class ProblemsView extends SpileView<Grid<ProblemsView.Problem>> {
    public static final String ID = "org.spile.ui.problems";

    record Problem(Key key, Finding finding) {
        String fixLabel() {
            Finding.Fix fix = finding.fix();
            return fix == null ? "" : fix.label();
        }
    }

    @Override
    protected Grid<Problem> create(Placeholder placeholder) {
        var grid = new Grid<>(
                placeholder.content(),
                SWT.MULTI,
                List.of(
                        GridColumn.<Problem>of(
                                        "Object", 22, problem -> problem.key().name())
                                .icon(problem -> Icons.of(List.of(problem.finding()))),
                        GridColumn.<Problem>of(
                                        "Problem",
                                        70,
                                        problem -> problem.finding().message())
                                .tip(problem -> problem.finding().message()),
                        GridColumn.<Problem>of("Quick fix", 24, Problem::fixLabel)
                                .icon(problem -> problem.fixLabel().isEmpty() ? "" : "fix")));
        grid.onOpen(ProblemsView::reveal);
        Ui.contextMenu(grid.control(), menu -> {
            List<Problem> fixable = grid.selection().stream()
                    .filter(problem -> !problem.fixLabel().isEmpty())
                    .toList();
            menu.add(Ui.action(
                    "Show",
                    "",
                    grid.selection().size() == 1,
                    () -> reveal(grid.selection().get(0))));
            menu.add(Ui.action(
                    fixable.size() == 1 ? Ui.plain(fixable.get(0).fixLabel()) : "Apply Quick Fixes",
                    "fix",
                    !fixable.isEmpty(),
                    () -> fixable.forEach(problem -> QuickFix.apply(problem.key(), problem.finding()))));
        });
        Desk.follow(grid.control(), () -> {
            List<Problem> problems = Desk.keys()
                    .flatMap(key -> Desk.findings(key).stream().map(finding -> new Problem(key, finding)))
                    .sorted(Comparator.comparing(problem -> problem.finding().severity()))
                    .toList();
            if (!problems.equals(grid.rows())) {
                grid.show(problems);
            }
            setPartName(problems.isEmpty() ? "Problems" : "Problems (" + problems.size() + ")");
            placeholder.show(
                    problems.isEmpty() ? "No problems. Check (Ctrl+F2) also asks the source and the storage." : "");
        });
        return grid;
    }

    private static void reveal(Problem problem) {
        Editors.open(problem.key()).reveal(problem.finding().feature());
    }
}
