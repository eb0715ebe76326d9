import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Puts a server on loopback 20 ms away, there and back. Arguments: the port to listen on, and the server's. */
public final class Distance {
    private static final int ONE_WAY_MILLIS = 10;
    /** Of 64 KB each, like a TCP window. */
    private static final int CHUNKS_UNDER_WAY = 128;

    private Distance() {}

    public static void main(String[] args) throws IOException {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        var threads = Executors.newCachedThreadPool();
        try (var listener = new ServerSocket(Integer.parseInt(args[0]), 0, loopback)) {
            while (true) {
                Socket client = listener.accept();
                var server = new Socket(loopback, Integer.parseInt(args[1]));
                threads.submit(() -> relay(client, server));
                threads.submit(() -> relay(server, client));
            }
        }
    }

    private static boolean relay(Socket from, Socket to) throws IOException, InterruptedException {
        to.setTcpNoDelay(true);
        var later = Executors.newSingleThreadScheduledExecutor();
        var window = new Semaphore(CHUNKS_UNDER_WAY);
        for (int length = 0; length >= 0; ) {
            window.acquire();
            byte[] chunk = new byte[1 << 16];
            length = from.getInputStream().read(chunk);
            int sent = length;
            Callable<Boolean> send = () -> {
                window.release();
                if (sent < 0) {
                    to.shutdownOutput();
                } else {
                    to.getOutputStream().write(chunk, 0, sent);
                }
                return true;
            };
            later.schedule(send, ONE_WAY_MILLIS, TimeUnit.MILLISECONDS);
        }
        later.shutdown();
        return true;
    }
}
