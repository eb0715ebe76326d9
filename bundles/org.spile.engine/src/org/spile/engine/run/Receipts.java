package org.spile.engine.run;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.spile.api.delta.Delta;
import org.spile.api.source.Selection;
import org.spile.api.storage.Receipt;

/** A target's receipts by the selection that they count for: their own, or the one that has taken over from it. */
public final class Receipts {
    private final List<Receipt> receipts;
    private final Map<Selection, List<Receipt>> bySelection = new LinkedHashMap<>();
    private final Set<Selection> handedOver = new HashSet<>();

    /** @param receipts oldest first */
    public Receipts(List<Receipt> receipts) {
        this.receipts = List.copyOf(receipts);
        for (Receipt receipt : receipts) {
            List<Receipt> own = bySelection.computeIfAbsent(receipt.selection(), selection -> new ArrayList<>());
            for (Selection taken : receipt.takesOver()) {
                Optional.ofNullable(bySelection.remove(taken)).ifPresent(own::addAll);
                handedOver.add(taken);
            }
            own.add(receipt);
        }
    }

    public List<Receipt> all() {
        return receipts;
    }

    public Set<Selection> selections() {
        return bySelection.keySet();
    }

    /** The newest comes last. */
    public List<Receipt> of(Selection selection) {
        return bySelection.getOrDefault(selection, List.of());
    }

    /** All that count for the same selection as this one. */
    public List<Receipt> with(Receipt receipt) {
        return bySelection.values().stream()
                .filter(own -> own.contains(receipt))
                .findFirst()
                .orElseThrow();
    }

    Optional<Receipt> newest(Selection selection) {
        List<Receipt> own = of(selection);
        return own.isEmpty() ? Optional.empty() : Optional.of(own.get(own.size() - 1));
    }

    boolean isHandedOver(Selection selection) {
        return handedOver.contains(selection);
    }

    /** The slices that this selection can take over from: a whole generated set, if that is all there is. */
    List<Selection> inheritance(Selection selection) {
        List<Selection> chain = selection.equals(Selection.ALL) ? Slice.chain(List.copyOf(selections())) : List.of();
        return Slice.isClosed(chain) && chain.size() == selections().size() ? chain : List.of();
    }

    /** The receipts from which this delta goes on: the selection's newest, or those of its inheritance. None for a first request. */
    List<Receipt> pointers(Selection selection, String delta) {
        List<Receipt> newest = of(selection).isEmpty() && !delta.equals(Delta.FULL)
                ? inheritance(selection).stream()
                        .flatMap(slice -> newest(slice).stream())
                        .toList()
                : newest(selection).stream().toList();
        return newest.stream().allMatch(receipt -> receipt.delta().equals(delta)) ? newest : List.of();
    }
}
