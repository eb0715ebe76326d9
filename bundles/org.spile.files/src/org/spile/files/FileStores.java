package org.spile.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.spile.api.SpileException;
import org.spile.api.storage.Storage;

/** What every file store is put through. */
public final class FileStores {
    private FileStores() {}

    /** Does each thing that a commit does, in a folder of its own. */
    public static void test(String label, Supplier<FileStore> opener, Consumer<String> step) {
        step.accept("Reach the storage");
        String folder = "_" + Storage.scratchName();
        try (FileStore store = opener.get()) {
            step.accept("Write a file");
            try (OutputStream out = store.create(folder + "/written")) {
                out.write(1);
            }
            step.accept("Rename it and read it back");
            store.move(folder + "/written", folder + "/renamed");
            try (InputStream in = store.content(folder + "/renamed").openAt(0)) {
                in.readAllBytes();
            }
            step.accept("Delete it");
            store.deleteTree(folder);
        } catch (IOException e) {
            throw SpileException.noConnection("Cannot write to " + label, e, "Check the folder and its permissions.");
        }
    }
}
