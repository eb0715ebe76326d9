package org.spile.ui.editor;

import org.eclipse.swt.widgets.Composite;

/** What an editor shows below its heading, for one kind of definition. */
interface Page {
    /** Puts the cursor on a feature, or on the first control if the feature is not there. */
    void reveal(String feature);

    default void finishTyping() {}

    /** Asks for what a save needs. False if the user would rather not save. */
    default boolean prepareSave() {
        return true;
    }

    static Page create(Composite parent, Draft draft) {
        return switch (draft.key().kind()) {
            case EXTRACTOR -> new ExtractorPage(parent, draft);
            case TABLE -> new TablePage(parent, draft);
            case VARIANT -> new VariantPage(parent, draft);
            case CUSTOMIZING -> new CustomizingPage(parent, draft);
            default -> new ConnectionPage(parent, draft);
        };
    }
}
