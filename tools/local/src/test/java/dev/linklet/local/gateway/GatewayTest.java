package dev.linklet.local.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.linklet.platform.http.Response;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The local gateway, spoken to in bytes that an HTTP client library would tidy up first. */
class GatewayTest extends ServiceTest {
  private static final String LAST = " HTTP/1.1\r\nConnection: close\r\n\r\n";

  private int port;

  @BeforeEach
  void serve() throws IOException {
    port = URI.create(service.serve()).getPort();
    app.create("url", "https://example.com/", "code", "a", "forwardQuery", true).expect(201);
  }

  @Test
  void thePathAndQueryArriveAsSent() throws IOException {
    assertThat(exchange("GET /a?x=%7e|y&z=é" + LAST))
        .contains("Location: https://example.com/?x=%7e|y&z=%C3%A9");
    assertThat(statuses("GET //host/a" + LAST)).containsExactly("404");
    assertThat(statuses("GET /100%" + LAST)).containsExactly("404");
  }

  @Test
  void pipelinedRequestsAreAnsweredInOrder() throws IOException {
    assertThat(statuses("HEAD /b HTTP/1.1\r\n\r\nGET /a HTTP/1.1\r\n\r\nPUT /a" + LAST))
        .containsExactly("404", "302", "405");
  }

  @Test
  void aChunkedBodyIsInvitedAndRead() throws IOException {
    String request =
        """
        POST /api/v1/links HTTP/1.1
        X-Api-Key: %s
        Expect: 100-continue
        Transfer-Encoding: chunked
        Connection: close

        4
        url=
        14
        https://example.com/
        0

        """
            .formatted(Service.ADMIN_KEY);
    assertThat(statuses(request.replace("\n", "\r\n"))).containsExactly("100", "201");
  }

  @Test
  void aStalledClientHoldsUpNobodyElse() throws IOException {
    try (Socket stalled = connect()) {
      stalled.getOutputStream().write("GET /a HT".getBytes(UTF_8));
      assertThat(statuses("GET /a" + LAST)).containsExactly("302");
    }
  }

  @Test
  void aHugeBodyIsRefusedBeforeItIsSent() throws IOException {
    assertThat(exchange("POST /a HTTP/1.1\r\nContent-Length: 5000000000\r\n\r\n"))
        .anyMatch(line -> line.startsWith("HTTP/1.1 413"))
        .anyMatch(line -> line.contains("10 MB"));
  }

  @Test
  void whatIsNotAFittingRequestIsRefused() throws IOException {
    assertThat(statuses("hello\r\n\r\n")).containsExactly("400");
    assertThat(statuses("GET /" + "a".repeat(11_000) + LAST)).containsExactly("431");
  }

  @Test
  void aTakenPortIsNamed() {
    assertThatIOException()
        .isThrownBy(() -> new Gateway(port).close())
        .withMessageContaining("Port " + port);
  }

  @Test
  void stoppingWaitsForARequestThatIsUnderWay() throws IOException {
    var begun = new CompletableFuture<Void>();
    var ended = new AtomicBoolean();
    var gateway = new Gateway(0);
    port = gateway.port();
    gateway.serve(
        event -> {
          begun.complete(null);
          new CompletableFuture<Void>().completeOnTimeout(null, 300, TimeUnit.MILLISECONDS).join();
          ended.set(true);
          return Response.empty(204).toEvent(event.toRequest());
        });
    try (Socket client = connect()) {
      client.getOutputStream().write(("GET /a" + LAST).getBytes(UTF_8));
      begun.join();

      gateway.close();

      assertThat(ended).isTrue();
    }
  }

  private List<String> statuses(String request) throws IOException {
    return exchange(request).stream()
        .filter(line -> line.startsWith("HTTP/1.1 "))
        .map(line -> line.split(" ", -1)[1])
        .toList();
  }

  /** Every line that the gateway sends until it closes the connection. */
  private List<String> exchange(String request) throws IOException {
    try (Socket socket = connect()) {
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
          .lines()
          .toList();
    }
  }

  private Socket connect() throws IOException {
    var socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setSoTimeout(30_000);
    return socket;
  }
}
