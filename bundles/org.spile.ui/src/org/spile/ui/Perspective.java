package org.spile.ui;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.spile.ui.tree.DictionaryView;
import org.spile.ui.tree.ExtractorsView;
import org.spile.ui.tree.StoragesView;
import org.spile.ui.views.BrowserView;
import org.spile.ui.views.PreviewView;
import org.spile.ui.views.ProblemsView;
import org.spile.ui.views.RequestsView;
import org.spile.ui.views.WelcomeView;

@NonNullByDefault({})
public final class Perspective implements IPerspectiveFactory {
    static final List<String> TREES = List.of(ExtractorsView.ID, DictionaryView.ID, StoragesView.ID);
    static final List<String> RESULTS =
            List.of(PreviewView.ID, BrowserView.ID, RequestsView.ID, ProblemsView.ID, IPageLayout.ID_PROGRESS_VIEW);

    @Override
    public void createInitialLayout(IPageLayout layout) {
        TREES.forEach(layout.createFolder("trees", IPageLayout.LEFT, 0.345f, layout.getEditorArea())::addView);

        IFolderLayout results = layout.createFolder("results", IPageLayout.BOTTOM, 0.62f, layout.getEditorArea());
        RESULTS.forEach(results::addView);
        results.addPlaceholder(WelcomeView.ID);
        Stream.concat(TREES.stream(), RESULTS.stream())
                .forEach(view -> layout.getViewLayout(view).setCloseable(false));
    }
}
