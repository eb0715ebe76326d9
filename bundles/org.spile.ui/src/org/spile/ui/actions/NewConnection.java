package org.spile.ui.actions;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.ui.IWorkbenchPage;
import org.spile.api.Options;
import org.spile.engine.TestConnection;
import org.spile.engine.check.Check;
import org.spile.engine.edit.Features;
import org.spile.model.ConnectionDef;
import org.spile.model.ModelFactory;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.ConnectionPage;
import org.spile.ui.tree.StoragesView;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.Problems;

/** The Add Source and Add Storage dialogs. */
public final class NewConnection {
    private NewConnection() {}

    public static void ask(ObjectKind kind) {
        boolean source = kind == ObjectKind.SOURCE;
        var answers = new Answers().judgedBy(given -> problems(kind, given));
        new FormDialog(
                        source ? "Add Source" : "Add Storage",
                        (source
                                        ? "A database to read from. With a client it is an SAP system."
                                        : "A place that data goes to.")
                                + " Press F4 in the URL field for its forms. A password is asked for when it is needed.",
                        "Add",
                        answers)
                .inTwoColumns()
                .fields(given -> Stream.concat(
                                Stream.of(FormField.text("name", "ID").widened()),
                                ConnectionPage.fields(build(kind, given.options()), given).stream())
                        .toList())
                .button(
                        "Test Connection",
                        given -> (monitor, cancellation) ->
                                TestConnection.test(Desk.engine(), build(kind, given), cancellation),
                        steps -> "All steps passed: "
                                + steps.stream().map(StringUtils::uncapitalize).collect(Collectors.joining(", ")) + ".")
                .ask(given -> {
                    Key added = Creators.add(build(kind, given));
                    Ui.showView(StoragesView.ID, IWorkbenchPage.VIEW_VISIBLE);
                    Desk.reveal(added);
                });
    }

    private static Map<String, String> problems(ObjectKind kind, Options given) {
        Problems problems = new Problems(given).newName(kind, "").required("url", "A URL");
        new Check(Desk.engine())
                .offline(build(kind, given))
                .all()
                .forEach(finding -> problems.when(finding.isError(), finding.feature(), finding.message()));
        return problems.all();
    }

    /** With only those answers that the URL's connector knows. */
    private static ConnectionDef build(ObjectKind kind, Options given) {
        ConnectionDef connection = kind == ObjectKind.SOURCE
                ? ModelFactory.eINSTANCE.createSourceDef()
                : ModelFactory.eINSTANCE.createStorageDef();
        connection.setName(given.text("name"));
        connection.setUrl(given.text("url").strip());
        var features = new Features(Desk.engine(), connection);
        features.set("description", given.text("description"));
        features.declaredOptions().forEach(option -> features.set(option.key(), given.text(option)));
        return connection;
    }
}
