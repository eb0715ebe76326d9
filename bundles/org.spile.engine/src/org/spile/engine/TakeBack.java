package org.spile.engine;

import java.util.List;
import java.util.Optional;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.Registry;
import org.spile.api.SpileException;
import org.spile.api.delta.Delta;
import org.spile.api.storage.Load;
import org.spile.api.storage.Receipt;
import org.spile.api.storage.TableSpec;
import org.spile.api.storage.Target;
import org.spile.engine.journal.Journal;
import org.spile.engine.run.Receipts;
import org.spile.model.ExtractorDef;
import org.spile.model.TableDef;
import org.spile.model.workspace.Key;

/** Removes a variant's newest request from the target, where that leaves the target as it was before. */
public final class TakeBack {
    private TakeBack() {}

    /** Gives the receipt that it had. */
    public static Receipt takeBack(Engine engine, String name, long number, Cancellation cancellation) {
        ExtractorDef extractor = engine.extractor(name);
        new Activations(engine).requireActive(Key.of(extractor));
        TableDef table = engine.tableOf(extractor);
        try (Target target = engine.openTarget(table, cancellation);
                Load load = target.lock();
                var journal = new Journal(engine.workspace())) {
            Receipt receipt = load.receipts().stream()
                    .filter(each -> each.request() == number)
                    .findFirst()
                    .orElseThrow(() -> SpileException.invalid("The target of " + extractor.getName()
                            + " holds no request " + number + ". 'spile requests' shows the history."));
            obstacle(receipt, load, engine.spec(table), engine.registry()).ifPresent(reason -> {
                throw SpileException.invalid(
                        "Request " + number + " of " + extractor.getName() + " cannot be taken back: " + reason + ".");
            });
            load.remove(List.of(number));
            journal.takenBack(extractor.getName(), target.location(), number);
            return receipt;
        }
    }

    public static String describe(Receipt receipt) {
        return "Took back request " + receipt.request() + ", with its " + Names.count(receipt.rowsWritten(), "row")
                + ".";
    }

    private static Optional<String> obstacle(Receipt receipt, Load load, TableSpec table, Registry registry) {
        if (table.isUpdating()) {
            return Optional.of("with Enable update it may have overwritten rows. Run the variant again instead");
        } else if (!receipt.replaces().isEmpty()) {
            return Optional.of(
                    "it has replaced earlier rows, which would not come back. Run the variant again instead");
        } else if (receipt.repairs() || !receipt.takesOver().isEmpty()) {
            return Optional.of(
                    "it is a " + (receipt.repairs() ? "repair" : "hand-over") + ". To load afresh, run with --replace");
        } else if (registry.all(Delta.class).stream()
                .anyMatch(delta ->
                        delta.id().equals(receipt.delta()) && delta.traits().contains(Delta.Trait.CONSUMES))) {
            return Optional.of(
                    "its changes have been purged from the source's log. To load afresh, run with --replace");
        }
        List<Receipt> own = new Receipts(load.receipts()).with(receipt);
        Receipt newest = own.get(own.size() - 1);
        if (!newest.equals(receipt)) {
            return Optional.of("its variant has a newer one. Take back request " + newest.request() + " first");
        }
        return own.stream()
                .limit(own.size() - 1L)
                .reduce((first, second) -> second)
                .filter(before -> before.remembered() > 0 && !load.memories().contains(before.request()))
                .map(
                        before ->
                                "its delta no longer knows where it stood before. Set the pointer with 'spile delta set', or run with --replace");
    }
}
