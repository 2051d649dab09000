package dev.linklet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.linklet.contract.bulk.BulkResults;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.rig.Cli;
import dev.linklet.rig.Reply;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** The command line against a server that gives these answers in turn. */
class LongCommandsTest {
  private record Answer(int status, String body) {}

  private static final Answer HANG_UP = new Answer(0, "");

  private final List<String> cursors = new CopyOnWriteArrayList<>();

  @Test
  void aChangeGoesOnFromItsCursorAfterA503AThrottleAndALostConnection() throws IOException {
    Cli result =
        deleteAgainst(
            new Answer(503, "{}"),
            results(3, 0, null),
            new Answer(429, "{}"),
            results(2, 2, "second"),
            HANG_UP,
            results(1, 1, null));

    assertThat(result.expect(0).out()).contains("Deleted 3 of 3.");
    assertThat(cursors).containsExactly("", "", "", "", "second", "second");
  }

  @Test
  void aChangeThatStopsSaysHowToFinishIt() throws IOException {
    Cli result = deleteAgainst(results(3, 0, null), results(2, 2, "second"), new Answer(500, "{}"));
    assertThat(result.expect(1).err()).contains("run the same command again", "status 500");
  }

  private static Answer results(int matched, int changed, String next) {
    return new Answer(
        200,
        ApiJson.write(new BulkResults(matched, changed, List.of(), List.of(), next, null, null)));
  }

  private Cli deleteAgainst(Answer... answers) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            Answer answer = answers[cursors.size()];
            cursors.add(Reply.JSON.readTree(exchange.getRequestBody()).path("cursor").asText());
            if (!answer.equals(HANG_UP)) {
              exchange.sendResponseHeaders(answer.status(), 0);
              exchange.getResponseBody().write(answer.body().getBytes(UTF_8));
            }
          }
        });
    server.createContext(
        "/api/v1/me",
        exchange -> {
          try (exchange) {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write("{}".getBytes(UTF_8));
          }
        });
    server.start();
    try {
      String url = "http://" + ServerProcess.LOOPBACK + ":" + server.getAddress().getPort();
      return Cli.run(Map.of("LINKLET_URL", url), "delete", "--campaign", "spring", "--yes");
    } finally {
      server.stop(0);
    }
  }
}
