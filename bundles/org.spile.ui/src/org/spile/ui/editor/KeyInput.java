package org.spile.ui.editor;

import java.nio.file.Files;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableElement;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Icons;

/** What an editor shows: the object with this key. */
@NonNullByDefault({})
public record KeyInput(@NonNull Key key) implements IEditorInput, IPersistableElement {
    /** Reopens editors at the next start. */
    public static final class Factory implements IElementFactory {
        @Override
        public IAdaptable createElement(IMemento memento) {
            return new KeyInput(new Key(ObjectKind.valueOf(memento.getString("kind")), memento.getString("name")));
        }
    }

    @Override
    public boolean exists() {
        return Files.exists(Desk.engine().workspace().file(key));
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return Icons.descriptor(key.kind().noun());
    }

    @Override
    public String getName() {
        return key.name();
    }

    @Override
    public String getToolTipText() {
        return key.toString();
    }

    @Override
    public IPersistableElement getPersistable() {
        return this;
    }

    @Override
    public String getFactoryId() {
        return "org.spile.ui.input";
    }

    @Override
    public void saveState(IMemento memento) {
        memento.putString("kind", key.kind().name());
        memento.putString("name", key.name());
    }

    @Override
    public <T> T getAdapter(Class<T> type) {
        return Platform.getAdapterManager().getAdapter(this, type);
    }
}
