package org.spile.rules.sap;

import java.util.Optional;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.BytesVector;
import org.spile.api.data.Type;

/** Gives each code's text; for one that has none, the code in brackets, and a blank as it is. */
final class TextOrCode {
    private final boolean blankIsText;
    private final ByteBuilder bracketed = new ByteBuilder();
    private final BytesVector copies = new BytesVector(Type.STRING);
    private Optional<BytesVector> view = Optional.empty();

    TextOrCode(boolean blankIsText) {
        this.blankIsText = blankIsText;
    }

    BytesVector apply(BytesVector codes, BytesVector texts) {
        BytesVector dictionary = texts.dictionary();
        if (dictionary != null && view.isEmpty()) {
            view = Optional.of(dictionary.newView());
        }
        return view.filter(entries -> fillWithEntries(codes, texts, entries)).orElseGet(() -> copy(codes, texts));
    }

    /** False as soon as a row needs more than the dictionary has. */
    private boolean fillWithEntries(BytesVector codes, BytesVector texts, BytesVector entries) {
        entries.clear();
        for (int row = 0; row < codes.size(); row++) {
            if (codes.isNull(row)) {
                entries.addNullOf(codes, row);
            } else if (codes.length(row) == 0 || hasText(texts, row)) {
                entries.addEntry(texts.entry(row));
            } else {
                return false;
            }
        }
        return true;
    }

    private BytesVector copy(BytesVector codes, BytesVector texts) {
        copies.clear();
        for (int row = 0; row < codes.size(); row++) {
            int length = codes.length(row);
            if (codes.isNull(row)) {
                copies.addNullOf(codes, row);
            } else if (hasText(texts, row)) {
                copies.addFrom(texts, row);
            } else if (texts.misfitAt(row).isPresent()) {
                copies.addNullOf(texts, row);
            } else if (length == 0 || length == 1 && codes.data()[codes.start(row)] == ' ') {
                copies.addFrom(codes, row);
            } else {
                bracketed.clear();
                bracketed.addByte('[');
                bracketed.add(codes.data(), codes.start(row), length);
                bracketed.addByte(']');
                copies.add(bracketed.data(), 0, bracketed.size());
            }
        }
        return copies;
    }

    private boolean hasText(BytesVector texts, int row) {
        return texts.length(row) > 0 || blankIsText && !texts.isNull(row);
    }
}
