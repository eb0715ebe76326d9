package org.spile.files;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.spile.api.storage.Format;

/** A folder on a local or mounted disk. */
public final class LocalStore implements FileStore {
    /** Windows cannot open a folder, and journals its entries by itself. */
    private static final boolean SYNCS_FOLDERS = File.separatorChar == '/';

    private final Path root;

    public LocalStore(Path root) {
        this.root = root;
    }

    @Override
    public String locate(String path) {
        return root.resolve(path).toString();
    }

    @Override
    public List<String> list(String folder) throws IOException {
        try (Stream<Path> entries = Files.list(root.resolve(folder))) {
            return entries.map(entry -> entry.getFileName().toString()).toList();
        } catch (NoSuchFileException e) {
            return List.of();
        }
    }

    @Override
    public boolean exists(String path) throws IOException {
        try {
            // Files.exists would answer "no" to a disk that cannot be asked.
            Files.readAttributes(root.resolve(path), BasicFileAttributes.class);
            return true;
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    @Override
    public void makeFolder(String folder) throws IOException {
        makeFolder(root.resolve(folder));
    }

    @Override
    public OutputStream create(String path) throws IOException {
        Path file = root.resolve(path);
        makeFolder(file.getParent());
        return new DurableFile(file);
    }

    @Override
    public Format.Content content(String path) {
        Path file = root.resolve(path);
        return new Format.Content() {
            @Override
            public long length() throws IOException {
                return Files.size(file);
            }

            @Override
            public InputStream openAt(long position) throws IOException {
                return Channels.newInputStream(Files.newByteChannel(file).position(position));
            }
        };
    }

    @Override
    public void move(String from, String to) throws IOException {
        Path target = root.resolve(to);
        makeFolder(target.getParent());
        Files.move(root.resolve(from), target, StandardCopyOption.ATOMIC_MOVE);
        sync(target.getParent());
    }

    @Override
    public void delete(String path) throws IOException {
        Path file = root.resolve(path);
        if ((!Files.isDirectory(file) || list(path).isEmpty()) && Files.deleteIfExists(file)) {
            sync(file.getParent());
        }
    }

    @Override
    public void deleteTree(String folder) throws IOException {
        if (exists(folder)) {
            try (Stream<Path> tree = Files.walk(root.resolve(folder))) {
                for (Path each : tree.sorted(Comparator.reverseOrder()).toList()) {
                    Files.deleteIfExists(each);
                }
            }
        }
    }

    @Override
    public void close() {}

    private static void makeFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            makeFolder(folder.getParent());
            Files.createDirectories(folder);
            sync(folder.getParent());
        }
    }

    static void sync(Path folder) throws IOException {
        if (SYNCS_FOLDERS) {
            try (FileChannel channel = FileChannel.open(folder)) {
                channel.force(true);
            }
        }
    }
}
