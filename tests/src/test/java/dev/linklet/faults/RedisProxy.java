package dev.linklet.faults;

import dev.linklet.local.server.ServerProcess;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Stands before a one-node TLS cluster, and fails as a network can. That node redirects no client,
 * so none gets past this.
 */
final class RedisProxy implements AutoCloseable {
  enum Mode {
    PASS,
    /** Connections are closed as soon as they are used. */
    RESET,
    /** Commands vanish. */
    HANG,
    /** Commands are applied, and their replies vanish. */
    LOSE_REPLIES
  }

  private final ServerSocket listener = new ServerSocket(0, 256, InetAddress.getLoopbackAddress());
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final int upstream;

  volatile Mode mode = Mode.PASS;

  RedisProxy(int upstream) throws IOException {
    this.upstream = upstream;
    threads.execute(this::accept);
  }

  String url() {
    return "rediss://" + ServerProcess.LOOPBACK + ":" + listener.getLocalPort() + "?cluster=true";
  }

  private void accept() {
    try {
      while (true) {
        Socket client = listener.accept();
        var server = new Socket(InetAddress.getLoopbackAddress(), upstream);
        threads.execute(() -> pump(client, server, Mode.HANG));
        threads.execute(() -> pump(server, client, Mode.LOSE_REPLIES));
      }
    } catch (IOException closed) {
      // The test is over.
    }
  }

  /** Once bytes have vanished the stream is beyond repair, so nothing more is passed on. */
  private void pump(Socket from, Socket to, Mode swallowing) {
    try (from;
        to) {
      to.setTcpNoDelay(true);
      byte[] bytes = new byte[8192];
      boolean broken = false;
      for (int count = from.getInputStream().read(bytes);
          count > 0 && mode != Mode.RESET;
          count = from.getInputStream().read(bytes)) {
        broken |= mode == swallowing;
        if (!broken) {
          to.getOutputStream().write(bytes, 0, count);
        }
      }
    } catch (IOException closed) {
      // One side has hung up, and now both are closed.
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
    threads.shutdownNow();
  }
}
