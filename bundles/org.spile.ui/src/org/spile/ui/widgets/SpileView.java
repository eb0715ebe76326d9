package org.spile.ui.widgets;

import java.util.Objects;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;

/** A view whose controls live in an object of their own, which is whole from its constructor on. */
public abstract class SpileView<T> extends ViewPart {
    private Optional<Placeholder> frame = Optional.empty();
    private Optional<@NonNull T> content = Optional.empty();

    protected abstract @NonNull T create(Placeholder placeholder);

    protected final T content() {
        return content.orElseThrow();
    }

    @Override
    public final void createPartControl(@Nullable Composite parent) {
        var placeholder = new Placeholder(Objects.requireNonNull(parent));
        placeholder.show("");
        frame = Optional.of(placeholder);
        content = Optional.of(create(placeholder));
    }

    @Override
    public final void setFocus() {
        frame.ifPresent(Placeholder::setFocus);
    }
}
