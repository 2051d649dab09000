package dev.linklet.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.linklet.local.server.Checkout;
import dev.linklet.local.server.Dynalite;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.rig.Cli;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Servers;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** What {@code scripts/run} starts, as a process of its own whose servers die. */
class LocalServersTest {
  private static final String URL = "https://example.com/";

  private final HttpClient http = HttpClient.newHttpClient();
  private final Path folder = Servers.folder("local-servers");
  private final Path output = folder.resolve("output");
  private final int port = ServerProcess.freePort();
  private final String address = "http://" + ServerProcess.LOOPBACK + ":" + port;
  private Process service;

  @AfterEach
  void stopService() throws InterruptedException {
    if (service != null) {
      service.destroy();
      service.waitFor();
    }
  }

  @Test
  void dynaliteSurvivesAnAbortedRequest() throws Exception {
    try (Dynalite dynalite = Dynalite.start(folder);
        DynamoDbClient client = Dynalite.client(dynalite.endpoint())) {
      try (var upload =
          new Socket(InetAddress.getLoopbackAddress(), dynalite.endpoint().getPort())) {
        upload
            .getOutputStream()
            .write("POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 1000\r\n\r\n{".getBytes(UTF_8));
        upload.shutdownOutput();
        upload.getInputStream().readAllBytes();
      }
      assertThat(client.listTables().tableNames()).isEmpty();
    }
  }

  @Test
  void aServerThatDiesIsStartedAgainOnceItCanBe() throws Exception {
    startService();
    cli("shorten", URL, "--code", "kept").expect(0);

    server("redis|valkey").destroyForcibly();
    awaitOutput("Redis had stopped");
    patiently().until(() -> get(address + "/api/v1/health").body().contains("\"cache\":\"ok\""));

    // A file in place of its folder stops it from starting, as a full disk does.
    Path tables = folder.resolve("data/dynamodb");
    Path aside = Files.move(tables, folder.resolve("aside"));
    Files.createFile(tables);
    server("node").destroyForcibly();
    awaitOutput("dynalite has stopped and does not start");
    Files.delete(tables);
    Files.move(aside, tables);
    awaitOutput("dynalite had stopped");

    assertThat(target(address + "/kept")).isEqualTo(URL);
    cli("shorten", URL).expect(0);
    assertThat(Files.readAllLines(output))
        .filteredOn(line -> line.contains("started again"))
        .containsExactly(
            "Redis had stopped, and was started again.",
            "dynalite had stopped, and was started again.");
  }

  @Test
  void everyAcknowledgedLinkSurvivesSigkillDuringACampaign() throws Exception {
    int recipients = 2000;
    Path list =
        Files.writeString(
            folder.resolve("people.csv"),
            IntStream.range(0, recipients)
                .mapToObj(n -> "p" + n)
                .collect(joining("\n", "Id\n", "\n")));
    Path merge = folder.resolve("merge.csv");
    startService();
    CompletableFuture<Cli> run =
        CompletableFuture.supplyAsync(
            () ->
                cli(
                    "campaign",
                    "create",
                    "spring",
                    list,
                    "--id",
                    "Id",
                    "--url",
                    URL + "{Id}",
                    "--out",
                    merge),
            work -> new Thread(work).start());

    patiently().pollInterval(Duration.ofMillis(10)).until(this::mergeFileHasLinks);
    ProcessHandle dynalite = server("node");
    dynalite.destroyForcibly();
    service.destroyForcibly().waitFor();
    assertThat(merge).as("the run was under way").doesNotExist();

    // The command waits for the service, and keeps the answers that it had before the kill.
    startService();
    run.join().expect(0);
    List<String> rows = Files.readAllLines(merge).stream().skip(1).toList();
    assertThat(rows).hasSize(recipients);
    Parallel.run(
        recipients,
        4,
        n -> {
          String[] cells = rows.get(n).split(",", -1);
          return assertThat(target(cells[1])).isEqualTo(URL + cells[0]);
        });
  }

  private boolean mergeFileHasLinks() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.anyMatch(
          file -> file.toString().endsWith(".partial") && file.toFile().length() > 1000);
    }
  }

  private void startService() throws IOException {
    var builder =
        new ProcessBuilder(
            "java",
            "-XX:TieredStopAtLevel=1",
            "-Dlinklet.home=" + Checkout.resolve("."),
            "-cp",
            System.getProperty("java.class.path"),
            Launcher.class.getName(),
            "--port=" + port,
            "--data=" + folder.resolve("data"));
    builder.environment().put("LINKLET_API_KEY", Service.ADMIN_KEY);
    service = builder.redirectErrorStream(true).redirectOutput(output.toFile()).start();
    awaitOutput("Linklet is running");
  }

  /** The service's own child process whose program has such a name. */
  private ProcessHandle server(String name) {
    return service
        .descendants()
        .filter(child -> child.info().command().orElse("").matches(".*/(" + name + ")[^/]*"))
        .findFirst()
        .orElseThrow();
  }

  private void awaitOutput(String text) {
    patiently().untilAsserted(() -> assertThat(Files.readString(output)).contains(text));
  }

  private static ConditionFactory patiently() {
    return await().atMost(Duration.ofMinutes(2));
  }

  private Cli cli(Object... arguments) {
    return Cli.run(Map.of("LINKLET_URL", address, "LINKLET_API_KEY", Service.ADMIN_KEY), arguments);
  }

  private String target(String shortUrl) {
    return get(shortUrl).headers().firstValue("Location").orElse(null);
  }

  private HttpResponse<String> get(String url) {
    return http.sendAsync(
            HttpRequest.newBuilder(URI.create(url)).build(), HttpResponse.BodyHandlers.ofString())
        .join();
  }
}
