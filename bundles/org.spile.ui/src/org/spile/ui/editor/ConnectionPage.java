package org.spile.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.swt.widgets.Composite;
import org.spile.api.Connector;
import org.spile.api.Registry;
import org.spile.api.source.Catalog;
import org.spile.api.source.Source;
import org.spile.api.storage.Storage;
import org.spile.engine.edit.Features;
import org.spile.model.ConnectionDef;
import org.spile.model.Definition;
import org.spile.model.SourceDef;
import org.spile.ui.core.Desk;
import org.spile.ui.widgets.Form;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.FormModel;
import org.spile.ui.widgets.Scroller;
import org.spile.ui.widgets.ValueHelp;

/** A source or storage. Its options follow from its URL. */
public final class ConnectionPage implements Page {
    private final Form form;

    ConnectionPage(Composite parent, Draft draft) {
        var scroller = new Scroller(parent);
        form = new Form(scroller.content(), draft, 2, () -> fields(draft.current(), draft));
        draft.follow(form.control(), scroller::fit);
    }

    public static List<FormField> fields(Definition definition, FormModel model) {
        List<FormField> fields = new ArrayList<>(
                List.of(FormField.text("description", "Description").widened()));
        if (definition instanceof ConnectionDef connection) {
            Registry registry = Desk.engine().registry();
            List<? extends Connector> connectors =
                    connection instanceof SourceDef ? registry.all(Source.class) : registry.all(Storage.class);
            fields.add(FormField.text("url", "URL")
                    .with(ValueHelp.of(
                            "URL Pattern",
                            () -> connectors.stream()
                                    .flatMap(connector -> connector.exampleUrls().stream()
                                            .map(url -> new Catalog.Entry(url, connector.label())))
                                    .toList()))
                    .widened());
            fields.addAll(FormField.visible(new Features(Desk.engine(), connection).declaredOptions(), model));
            connection.getOptions().stream()
                    .map(Map.Entry::getKey)
                    .filter(key -> key.contains("."))
                    .forEach(key -> fields.add(FormField.text(key, key)));
        }
        return fields;
    }

    @Override
    public void reveal(String feature) {
        if (!form.focus(feature)) {
            form.focusFirst();
        }
    }
}
