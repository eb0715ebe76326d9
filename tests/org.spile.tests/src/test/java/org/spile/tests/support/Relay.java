package org.spile.tests.support;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.spile.api.Cancellation;
import org.spile.jdbc.Database;

/** Stands between Spile and a server on loopback, and breaks their connections on demand. */
public final class Relay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final String server;
    private final AtomicLong bytesLeft = new AtomicLong(Long.MAX_VALUE);
    private final AtomicInteger cuts = new AtomicInteger();
    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private volatile Harm harm = Harm.ONE;
    private volatile boolean down;

    public enum Harm {
        /** Breaks the connection that is busy. */
        ONE,
        /** Breaks all, like a restart. */
        ALL,
        /** Breaks all, and takes no more. */
        FOR_GOOD,
        /** Passes nothing on any more, and says nothing. */
        SILENCE
    }

    /** @param url has 127.0.0.1 and a port */
    public Relay(String url) throws IOException {
        server = url;
        int port = Integer.parseInt(url.replaceFirst(".*127\\.0\\.0\\.1:(\\d+).*", "$1"));
        Cancellation.startDaemon("relay", () -> {
            while (!listener.isClosed()) {
                Database.quietly(() -> connect(listener.accept(), port));
            }
        });
    }

    public String url() {
        return server.replaceFirst("127\\.0\\.0\\.1:\\d+", "127.0.0.1:" + listener.getLocalPort());
    }

    public void after(long bytes, Harm next) {
        harm = next;
        down = false;
        bytesLeft.set(bytes);
    }

    public int cuts() {
        return cuts.get();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        open.forEach(Database::quietly);
    }

    private void connect(Socket client, int port) throws IOException {
        if (down && harm == Harm.FOR_GOOD) {
            client.close();
            return;
        }
        var other = new Socket(InetAddress.getLoopbackAddress(), port);
        open.addAll(List.of(client, other));
        Cancellation.startDaemon("relay", () -> Database.quietly(() -> pass(client, other)));
        Cancellation.startDaemon("relay", () -> Database.quietly(() -> pass(other, client)));
    }

    private void pass(Socket from, Socket to) throws IOException {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            byte[] chunk = new byte[1 << 14];
            boolean silent = false;
            for (int length = from.getInputStream().read(chunk);
                    length > 0;
                    length = from.getInputStream().read(chunk)) {
                long left = bytesLeft.addAndGet(-length);
                if (left < 0 && left + length >= 0) {
                    cuts.incrementAndGet();
                    down = true;
                    silent = harm == Harm.SILENCE;
                    if (!silent) {
                        (harm == Harm.ONE ? Set.of(from) : open).forEach(Database::quietly);
                        return;
                    }
                }
                if (!silent) {
                    to.getOutputStream().write(chunk, 0, length);
                }
            }
        }
    }
}
