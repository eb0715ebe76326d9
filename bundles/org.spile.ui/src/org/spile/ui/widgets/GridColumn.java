package org.spile.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.spile.api.Finding;
import org.spile.api.source.Catalog;
import org.spile.ui.core.Icons;

/** Describes one column of a {@link Grid}. Each method sets one aspect and returns the column. */
public final class GridColumn<T> {
    final String heading;
    final int characters;
    final Function<T, String> text;
    int alignment = SWT.LEFT;
    boolean check;
    boolean fitted;
    Function<T, String> icon = row -> "";
    Function<T, String> tip = row -> "";
    Predicate<T> dimmed = row -> false;
    Predicate<T> marked = row -> false;
    Predicate<T> editable = row -> false;
    BiConsumer<T, String> setter = (row, value) -> {};
    Function<T, List<Catalog.Entry>> choices = row -> List.of();
    Function<T, Optional<ValueHelp>> help = row -> Optional.empty();
    Optional<Consumer<T>> dialog = Optional.empty();

    private GridColumn(String heading, int characters, Function<T, String> text) {
        this.heading = heading;
        this.characters = characters;
        this.text = text;
    }

    public static <T> GridColumn<T> of(String heading, int characters, Function<T, String> text) {
        return new GridColumn<>(heading, characters, text);
    }

    /** Shows the text "true" as a ticked box, "false" as an empty one, and anything else as nothing. */
    public GridColumn<T> asCheckBox() {
        check = true;
        return this;
    }

    /** It grows with its longest text. */
    public GridColumn<T> fitted() {
        fitted = true;
        return this;
    }

    public GridColumn<T> rightAligned() {
        alignment = SWT.RIGHT;
        return this;
    }

    public GridColumn<T> icon(Function<T, String> name) {
        icon = name;
        return this;
    }

    public GridColumn<T> tip(Function<T, String> message) {
        tip = message;
        return this;
    }

    public GridColumn<T> findings(Function<T, List<Finding>> findings) {
        return icon(row -> Icons.of(findings.apply(row)))
                .tip(row -> findings.apply(row).stream().map(Finding::message).collect(Collectors.joining("\n")));
    }

    public GridColumn<T> dimmed(Predicate<T> when) {
        dimmed = when;
        return this;
    }

    public GridColumn<T> marked(Predicate<T> when) {
        marked = when;
        return this;
    }

    public GridColumn<T> editable(Predicate<T> when, BiConsumer<T, String> set) {
        editable = when;
        setter = set;
        return this;
    }

    /** A drop-down instead of typing: it shows each entry's description and sets its name. */
    public GridColumn<T> choices(Function<T, List<Catalog.Entry>> entries) {
        choices = entries;
        return this;
    }

    public GridColumn<T> help(Function<T, ValueHelp> valueHelp) {
        help = row -> Optional.of(valueHelp.apply(row));
        return this;
    }

    /** Editing opens this instead of a text box. */
    public GridColumn<T> editedBy(Predicate<T> when, Consumer<T> opener) {
        editable = when;
        dialog = Optional.of(opener);
        return this;
    }
}
