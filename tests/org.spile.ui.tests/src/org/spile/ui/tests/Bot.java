package org.spile.ui.tests;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Form;

/** Works real widgets from a test's thread, as a user would. */
final class Bot {
    private final Display display = PlatformUI.getWorkbench().getDisplay();

    Shell window() {
        return get(() -> PlatformUI.getWorkbench().getWorkbenchWindows()[0].getShell());
    }

    Shell dialog(String title) {
        return await(
                "the dialog " + title,
                () -> Stream.of(display.getShells())
                        .filter(shell -> shell.isVisible() && shell.getText().startsWith(title))
                        .findFirst());
    }

    void awaitClosed(Shell dialog) {
        until("the dialog to close", dialog::isDisposed);
    }

    <T extends Control> T find(Control root, Class<T> type, Predicate<T> test) {
        return await(
                "a " + type.getSimpleName(),
                () -> below(root)
                        .filter(type::isInstance)
                        .map(type::cast)
                        .filter(Control::isVisible)
                        .filter(test)
                        .findFirst());
    }

    Control field(Control root, String feature) {
        return find(root, Control.class, control -> feature.equals(control.getData(Form.FEATURE)));
    }

    void enter(Control root, String feature, String value) {
        Control field = field(root, feature);
        run(() -> {
            if (field instanceof Text text) {
                text.setText(value);
                return;
            } else if (field instanceof Combo list) {
                list.select(list.indexOf(value));
            } else {
                ((Button) field).setSelection(Boolean.parseBoolean(value));
            }
            field.notifyListeners(SWT.Selection, new Event());
        });
    }

    /** A button or tool bar item, once it is enabled. */
    void press(Control root, String label) {
        send(
                await(
                        "the button " + label,
                        () -> below(root)
                                .filter(Control::isVisible)
                                .<Widget>flatMap(control -> {
                                    if (control instanceof ToolBar bar) {
                                        return Stream.of(bar.getItems())
                                                .filter(item -> item.isEnabled()
                                                        && item.getText().equals(label));
                                    }
                                    return control instanceof Button button
                                                    && button.isEnabled()
                                                    && button.getText()
                                                            .replace("&", "")
                                                            .equals(label)
                                            ? Stream.of(button)
                                            : Stream.empty();
                                })
                                .findFirst()),
                SWT.Selection,
                new Event());
    }

    void key(Control control, int keyCode) {
        var event = new Event();
        event.keyCode = keyCode;
        send(control, SWT.KeyDown, event);
    }

    void awaitText(Control root, String part) {
        find(root, Label.class, label -> label.getText().contains(part));
    }

    /** Selects the item whose text starts so, in the view. */
    Tree select(String view, String... texts) {
        run(() -> Ui.showView(view, IWorkbenchPage.VIEW_ACTIVATE));
        Tree tree = find(window(), Tree.class, any -> true);
        List<TreeItem> items = Stream.of(texts).map(text -> item(tree, text)).toList();
        run(() -> {
            tree.setSelection(items.toArray(TreeItem[]::new));
            var event = new Event();
            event.item = items.get(0);
            tree.notifyListeners(SWT.Selection, event);
        });
        return tree;
    }

    TreeItem item(Tree tree, String text) {
        return await(
                "the tree item " + text,
                () -> items(tree.getItems())
                        .filter(item -> (item.getText() + " ").startsWith(text + " "))
                        .findFirst());
    }

    void contextMenu(Control control, String label) {
        send(
                await("the menu item " + label, () -> {
                    control.getMenu().notifyListeners(SWT.Show, new Event());
                    Optional<MenuItem> found = Stream.of(control.getMenu().getItems())
                            .filter(item -> item.isEnabled()
                                    && item.getText().split("\t")[0].equals(label))
                            .findFirst();
                    control.getMenu().notifyListeners(SWT.Hide, new Event());
                    return found;
                }),
                SWT.Selection,
                new Event());
    }

    List<String> disabledItems(Control control) {
        return get(() -> {
            control.getMenu().notifyListeners(SWT.Show, new Event());
            List<String> labels = Stream.of(control.getMenu().getItems())
                    .filter(item -> !item.isEnabled())
                    .map(MenuItem::getText)
                    .toList();
            control.getMenu().notifyListeners(SWT.Hide, new Event());
            return labels;
        });
    }

    void selectRow(Table table, int row) {
        run(() -> {
            table.setSelection(row);
            table.notifyListeners(SWT.Selection, new Event());
        });
    }

    void command(String id) {
        run(() -> {
            try {
                PlatformUI.getWorkbench().getService(IHandlerService.class).executeCommand(id, null);
            } catch (CommandException e) {
                throw new AssertionError(e);
            }
        });
    }

    /** The visible table that has this column. */
    Table table(Control root, String heading) {
        return find(root, Table.class, table -> column(table, heading) >= 0);
    }

    String cell(Table table, int row, String heading) {
        return get(() -> row < table.getItemCount() ? table.getItem(row).getText(column(table, heading)) : "");
    }

    void awaitCell(Table table, int row, String heading, String expected) {
        until(heading + " to be " + expected, () -> cell(table, row, heading).equals(expected));
    }

    /** Goes to a cell with the arrow keys. */
    void moveTo(Table table, int row, String heading) {
        run(() -> table.setSelection(row));
        IntStream.range(0, get(table::getColumnCount)).forEach(i -> key(table, SWT.ARROW_LEFT));
        IntStream.range(0, get(() -> column(table, heading))).forEach(i -> key(table, SWT.ARROW_RIGHT));
    }

    void type(Table table, int row, String heading, String value) {
        moveTo(table, row, heading);
        key(table, SWT.F2);
        finishTyping(table, value);
    }

    void finishTyping(Table table, String value) {
        Text editor = find(table, Text.class, any -> true);
        run(() -> {
            editor.setText(value);
            editor.traverse(SWT.TRAVERSE_RETURN);
        });
    }

    void tick(Table table, int row, String heading) {
        moveTo(table, row, heading);
        key(table, SWT.F2);
        run(() -> {});
    }

    boolean has(Control root, String feature) {
        return get(() ->
                below(root).anyMatch(control -> control.isVisible() && feature.equals(control.getData(Form.FEATURE))));
    }

    void selectTab(Control root, String label) {
        Predicate<CTabItem> wanted = item -> item.getText().equals(label);
        CTabFolder tabs = find(
                root, CTabFolder.class, folder -> Stream.of(folder.getItems()).anyMatch(wanted));
        run(() -> Stream.of(tabs.getItems()).filter(wanted).forEach(tabs::setSelection));
    }

    void copy(String text) {
        run(() -> {
            var clipboard = new Clipboard(display);
            clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
            clipboard.dispose();
        });
    }

    void closeAll() {
        run(() -> {
            Stream.of(window().getShells()).filter(Shell::isVisible).forEach(Shell::close);
            Ui.page().closeAllEditors(false);
        });
    }

    void screenshot(Path file) {
        run(() -> {
            var image = new Image(display, display.getBounds().width, display.getBounds().height);
            var graphics = new GC(display);
            graphics.copyArea(image, 0, 0);
            graphics.dispose();
            var loader = new ImageLoader();
            loader.data = new ImageData[] {image.getImageData()};
            file.getParent().toFile().mkdirs();
            loader.save(file.toString(), SWT.IMAGE_PNG);
            image.dispose();
        });
    }

    void run(Runnable work) {
        get(() -> {
            work.run();
            return true;
        });
    }

    <T> T get(Supplier<T> probe) {
        return display.syncCall(probe::get);
    }

    void until(String what, BooleanSupplier condition) {
        await(what, () -> Optional.of(true).filter(any -> condition.getAsBoolean()));
    }

    private <T> T await(String what, Supplier<Optional<T>> probe) {
        Instant deadline = Instant.now().plusSeconds(60);
        for (Optional<T> found = get(probe); Instant.now().isBefore(deadline); found = get(probe)) {
            if (found.isPresent()) {
                return found.get();
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(25));
        }
        throw new AssertionError("Timed out waiting for " + what);
    }

    /** Without waiting, since the listener may open a dialog. */
    void send(Widget widget, int type, Event event) {
        display.asyncExec(() -> widget.notifyListeners(type, event));
    }

    private static int column(Table table, String heading) {
        return Stream.of(table.getColumns()).map(TableColumn::getText).toList().indexOf(heading);
    }

    private static Stream<TreeItem> items(TreeItem[] items) {
        return Stream.of(items).flatMap(item -> Stream.concat(Stream.of(item), items(item.getItems())));
    }

    private static Stream<Control> below(Control control) {
        return Stream.concat(
                Stream.of(control),
                control instanceof Composite parent
                        ? Stream.of(parent.getChildren()).flatMap(Bot::below)
                        : Stream.empty());
    }
}
