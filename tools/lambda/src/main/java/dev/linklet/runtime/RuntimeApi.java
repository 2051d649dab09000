package dev.linklet.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.local.server.ServerProcess;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The server side of Lambda's Runtime API, for one runtime client. It ends at the client's first
 * failure.
 *
 * <p>It works on the socket in the caller's thread. An HTTP server's thread hand-offs would take
 * longer than a redirect does, and would hide the differences that the benchmarks are after.
 */
final class RuntimeApi implements AutoCloseable {
  private static final int TIMEOUT_MILLIS = 60_000;
  private static final String INVOCATION =
      "Content-Type: application/json\r\n"
          + "Lambda-Runtime-Trace-Id: Root=1-0-0\r\n"
          + "Lambda-Runtime-Invoked-Function-Arn:"
          + " arn:aws:lambda:us-east-1:000000000000:function:local\r\n";

  private final ServerSocket listener = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
  private Socket client = new Socket();
  private InputStream in = InputStream.nullInputStream();
  private volatile @Nullable String reportedFailure;
  private long requestId;

  RuntimeApi() throws IOException {}

  String address() {
    return ServerProcess.LOOPBACK + ":" + listener.getLocalPort();
  }

  /** Returns when the client asks for its first event, which it does once it is initialised. */
  void awaitInit() throws IOException {
    listener.setSoTimeout(TIMEOUT_MILLIS);
    client = listener.accept();
    listener.setSoTimeout(0);
    client.setTcpNoDelay(true);
    client.setSoTimeout(TIMEOUT_MILLIS);
    in = new BufferedInputStream(client.getInputStream());
    receive(in, "/next");
    var watcher = new Thread(this::awaitFailure);
    watcher.setDaemon(true);
    watcher.start();
  }

  /** The client reports a failed invocation on a second connection. */
  private void awaitFailure() {
    try (Socket second = listener.accept()) {
      reportedFailure = new String(receive(second.getInputStream(), "/error"), UTF_8);
      close();
    } catch (IOException closed) {
      // The function was stopped without having failed.
    }
  }

  /** Hands the client the event, and gives the function's answer once the client is idle again. */
  byte[] invoke(byte[] event) throws IOException {
    try {
      send(
          "200 OK",
          INVOCATION
              + "Lambda-Runtime-Aws-Request-Id: "
              + ++requestId
              + "\r\nLambda-Runtime-Deadline-Ms: "
              + (System.currentTimeMillis() + TIMEOUT_MILLIS)
              + "\r\n",
          event);
      byte[] answer = receive(in, "/response");
      send("202 Accepted", "", new byte[0]);
      receive(in, "/next");
      return answer;
    } catch (IOException e) {
      throw reportedFailure == null
          ? e
          : new IOException("The function failed: " + reportedFailure, e);
    }
  }

  /** The body of the next request, whose path must have this ending. */
  private static byte[] receive(InputStream from, String ending) throws IOException {
    String requestLine = line(from);
    int length = 0;
    for (String header = line(from); !header.isEmpty(); header = line(from)) {
      if (header.toLowerCase(Locale.ROOT).startsWith("content-length:")) {
        length = Integer.parseInt(header.substring(header.indexOf(':') + 1).strip());
      }
    }
    byte[] body = from.readNBytes(length);
    if (!requestLine.contains(ending + " ")) {
      throw new IOException("The function failed: " + new String(body, UTF_8));
    }
    return body;
  }

  /** Empty at the end of the headers or of the connection. */
  private static String line(InputStream from) throws IOException {
    var line = new StringBuilder();
    for (int c = from.read(); c >= 0 && c != '\n'; c = from.read()) {
      line.append((char) c);
    }
    return line.toString().strip();
  }

  private void send(String status, String headers, byte[] body) throws IOException {
    var message = new ByteArrayOutputStream();
    message.writeBytes(
        ("HTTP/1.1 " + status + "\r\n" + headers + "Content-Length: " + body.length + "\r\n\r\n")
            .getBytes(UTF_8));
    message.writeBytes(body);
    message.writeTo(client.getOutputStream());
  }

  @Override
  public void close() throws IOException {
    listener.close();
    client.close();
  }
}
