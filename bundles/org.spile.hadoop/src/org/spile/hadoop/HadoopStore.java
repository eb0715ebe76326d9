package org.spile.hadoop;

import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.StreamCapabilities;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.SpileException;
import org.spile.api.storage.Format;
import org.spile.files.FileStore;

/** A folder on one of Hadoop's file systems. */
class HadoopStore implements FileStore {
    private static final Duration CONNECT_LIMIT = Duration.ofSeconds(20);

    private final FileSystem fileSystem;
    private final String root;
    private final HadoopCalls calls;

    HadoopStore(FileSystem fileSystem, String root, HadoopCalls calls) {
        this.fileSystem = fileSystem;
        this.root = root;
        this.calls = calls;
    }

    /** Connects, so that an unreachable cluster is reported as that, and at once. */
    static FileStore open(Endpoint endpoint, Context context) {
        try {
            return context.cancellation()
                    .await(CONNECT_LIMIT, () -> HadoopCalls.withLibraries(() -> connect(endpoint, context)));
        } catch (ExecutionException e) {
            Throwable cause = ExceptionUtils.getRootCause(e);
            if (e.getCause() instanceof SpileException known) {
                throw known;
            }
            throw SpileException.noConnection(
                    "Cannot reach " + endpoint.label() + " at " + endpoint.url(),
                    cause,
                    S3Options.isS3(endpoint.url())
                            ? "Check the bucket, the endpoint and the credentials."
                            : "Check the URL and the authentication, and that the cluster is running.");
        }
    }

    private static FileStore connect(Endpoint endpoint, Context context) throws IOException {
        Configuration settings = HadoopSettings.of(endpoint, context.secrets());
        URI uri = new Path(endpoint.url()).toUri();
        var calls = new HadoopCalls(context.cancellation(), HadoopUser.of(endpoint, settings));
        FileSystem fileSystem = calls.call(() -> FileSystem.newInstance(uri, settings));
        String root = uri.getPath().replaceFirst("/$", "");
        FileStore store = S3Options.isS3(endpoint.url())
                ? new BucketStore(fileSystem, root, calls)
                : new HadoopStore(fileSystem, root, calls);
        try {
            // A bucket's root would exist without asking.
            store.exists("_spile");
            return store;
        } catch (IOException | RuntimeException e) {
            // Hadoop holds on to every instance, with its threads, until it is closed.
            try (store) {
                throw e;
            }
        }
    }

    @Override
    public String locate(String path) {
        return fileSystem.getUri() + root + "/" + path;
    }

    @Override
    public List<String> list(String folder) throws IOException {
        try {
            FileStatus[] entries = calls.call(() -> fileSystem.listStatus(resolve(folder)));
            return Arrays.stream(entries)
                    .map(entry -> entry.getPath().getName())
                    .toList();
        } catch (FileNotFoundException e) {
            return List.of();
        }
    }

    @Override
    public boolean exists(String path) throws IOException {
        return calls.call(() -> fileSystem.exists(resolve(path)));
    }

    @Override
    public void makeFolder(String folder) throws IOException {
        calls.run(() -> require(fileSystem.mkdirs(resolve(folder)), "create", folder));
    }

    @Override
    public OutputStream create(String path) throws IOException {
        FSDataOutputStream out = calls.call(() -> fileSystem.create(resolve(path), true));
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                calls.run(() -> out.write(value));
            }

            @Override
            public void write(byte @Nullable [] data, int from, int length) throws IOException {
                calls.run(() -> out.write(data, from, length));
            }

            @Override
            public void close() throws IOException {
                calls.run(() -> {
                    try (out) {
                        if (out.hasCapability(StreamCapabilities.HSYNC)) {
                            out.hsync();
                        }
                    }
                });
            }
        };
    }

    @Override
    public Format.Content content(String path) {
        return new Format.Content() {
            @Override
            public long length() throws IOException {
                return calls.call(() -> fileSystem.getFileStatus(resolve(path)).getLen());
            }

            @Override
            public InputStream openAt(long position) throws IOException {
                FSDataInputStream in = calls.call(() -> fileSystem.open(resolve(path)));
                calls.run(() -> in.seek(position));
                return new FilterInputStream(in) {
                    @Override
                    public int read(byte @Nullable [] data, int from, int length) throws IOException {
                        return calls.call(() -> in.read(data, from, length));
                    }
                };
            }
        };
    }

    @Override
    public void move(String from, String to) throws IOException {
        makeFolder(to.substring(0, to.lastIndexOf('/')));
        calls.run(() -> require(fileSystem.rename(resolve(from), resolve(to)), "move a file to", to));
    }

    @Override
    public void delete(String path) throws IOException {
        // A file lists as itself, so only its status tells it from a folder with one entry.
        calls.run(() -> {
            if (exists(path)
                    && (fileSystem.getFileStatus(resolve(path)).isFile()
                            || list(path).isEmpty())) {
                fileSystem.delete(resolve(path), false);
            }
        });
    }

    @Override
    public void deleteTree(String folder) throws IOException {
        calls.run(() -> fileSystem.delete(resolve(folder), true));
    }

    @Override
    public void close() throws IOException {
        calls.run(fileSystem::close);
    }

    /** Hadoop reports some failures only by returning false. */
    private void require(boolean succeeded, String what, String path) throws IOException {
        if (!succeeded) {
            throw new IOException("the cluster refused to " + what + " " + locate(path));
        }
    }

    private Path resolve(String path) {
        return new Path(null, null, root + "/" + path);
    }
}
