package org.spile.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.IStatusLineManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.ui.INullSelectionListener;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.spile.api.Names;
import org.spile.model.workspace.Key;
import org.spile.ui.actions.ClusterActions;
import org.spile.ui.actions.Creators;
import org.spile.ui.actions.Verb;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Icons;
import org.spile.ui.core.Ui;
import org.spile.ui.views.WelcomeView;

/** The main menu. Its object verbs follow the active editor or tree. */
@NonNullByDefault({})
final class MenuBar extends ActionBarAdvisor {
    private static final String LIGHT = "org.eclipse.e4.ui.css.theme.e4_default";
    private static final String DARK = "org.eclipse.e4.ui.css.theme.e4_dark";

    private final IWorkbenchWindow window;
    private final Map<Verb, IAction> verbs = new LinkedHashMap<>();

    MenuBar(IActionBarConfigurer configurer) {
        super(configurer);
        window = configurer.getWindowConfigurer().getWindow();
    }

    @Override
    protected void fillMenuBar(IMenuManager bar) {
        var create = new MenuManager("&New");
        Creators.all().forEach(create::add);
        MenuManager file = menu(bar, "&File");
        file.add(create);
        group(file, ActionFactory.SAVE, ActionFactory.SAVE_ALL, ActionFactory.CLOSE);
        file.add(new Separator());
        file.add(bound(Ui.action("&Refresh", "refresh", Desk::refresh), "org.spile.ui.refresh"));
        group(file, ActionFactory.QUIT);
        group(menu(bar, "&Edit"), ActionFactory.UNDO, ActionFactory.REDO);

        MenuManager object = menu(bar, "&Object");
        for (Verb verb : Verb.WITH_KEYS) {
            verbs.put(verb, bound(verb.action(this::subject), verb.commandId()));
            object.add(verbs.get(verb));
        }
        window.getSelectionService().addSelectionListener((INullSelectionListener)
                (part, selection) -> verbs.forEach((verb, action) -> action.setEnabled(verb.appliesTo(subject()))));

        MenuManager cluster = menu(bar, "&Cluster");
        ClusterActions.all().forEach(cluster::add);
        fillWindowMenu(menu(bar, "&Window"));

        MenuManager help = menu(bar, "&Help");
        help.add(Ui.action("&Welcome", "flag", () -> Ui.showView(WelcomeView.ID, IWorkbenchPage.VIEW_ACTIVATE)));
        help.add(Ui.action("&About Spile", "", About::show));
    }

    @Override
    protected void fillStatusLine(IStatusLineManager line) {
        Ui.useStatusLine(line);
        line.add(new EnvironmentSwitch());
    }

    private void fillWindowMenu(MenuManager menu) {
        for (String id : Stream.concat(Perspective.TREES.stream(), Perspective.RESULTS.stream())
                .toList()) {
            var view = window.getWorkbench().getViewRegistry().find(id);
            IAction show = Ui.action(view.getLabel(), "", () -> Ui.showView(id, IWorkbenchPage.VIEW_ACTIVATE));
            show.setImageDescriptor(view.getImageDescriptor());
            menu.add(show);
        }
        menu.add(new Separator());
        menu.add(Ui.action("&Light Theme", "", () -> useTheme(LIGHT)));
        menu.add(Ui.action("&Dark Theme", "", () -> useTheme(DARK)));
        menu.add(new Separator());
        menu.add(Ui.action("&Reset Layout", "", () -> Ui.page().resetPerspective()));
    }

    @SuppressWarnings("restriction") // The platform has no other way to switch themes.
    private void useTheme(String id) {
        window.getService(org.eclipse.e4.ui.css.swt.theme.IThemeEngine.class).setTheme(id, true);
    }

    private List<Key> subject() {
        return Verb.keysIn(window.getSelectionService().getSelection());
    }

    private IAction bound(IAction action, String command) {
        action.setId(command);
        action.setActionDefinitionId(command);
        register(action);
        return action;
    }

    private void group(MenuManager menu, ActionFactory... factories) {
        menu.add(new Separator());
        for (ActionFactory factory : factories) {
            IAction action = factory.create(window);
            action.setImageDescriptor(factory == ActionFactory.SAVE ? Icons.descriptor("save") : null);
            action.setDisabledImageDescriptor(null);
            register(action);
            menu.add(action);
        }
    }

    private static MenuManager menu(IMenuManager bar, String label) {
        var menu = new MenuManager(label, "org.spile.ui." + Names.lower(label.substring(1)));
        bar.add(menu);
        return menu;
    }
}
