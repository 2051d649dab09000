package dev.linklet.local;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.linklet.rig.Cli;
import dev.linklet.rig.Servers;
import dev.linklet.rig.Shell;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalServiceTest {
  @Test
  void onlyItsOwnerCanEnterTheDataFolderWhoseSigningSecretLasts(@TempDir Path open)
      throws IOException {
    Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rwxr-xr-x"));
    var secrets = new HashSet<String>();
    for (int run = 0; run < 2; run++) {
      try (var service = new LocalService(open, true, Map.of())) {
        service.start(0);
        secrets.add(Files.readString(open.resolve("signing-secret")));
      }
    }
    assertThat(secrets).hasSize(1);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(open)))
        .isEqualTo("rwx------");
  }

  private final HttpClient http = HttpClient.newHttpClient();
  private final Path data = Servers.folder("local");

  @Test
  void linksAndTheKeySurviveARestartAndNoServerIsLeft() throws Exception {
    Set<ProcessHandle> before = descendants();
    String key;
    try (var service = new LocalService(data, false, Map.of())) {
      LocalService.Address address = service.start(0);
      key = address.apiKey();
      assertThat(create(address, "url=https://example.com/%E2%82%AC&code=kept").statusCode())
          .isEqualTo(201);
    }
    assertThat(descendants()).isSubsetOf(before);
    try (var service = new LocalService(data, false, Map.of())) {
      LocalService.Address address = service.start(0);
      assertThat(address.apiKey()).isEqualTo(key);
      assertThat(get(address.url() + "/kept%29").headers().firstValue("Location"))
          .hasValue("https://example.com/%E2%82%AC");
      awaitClicks(address, 1);
    }
  }

  @Test
  void inMemoryStartsNoProcessAndTheFunctionRefusesAnOversizedBody() throws Exception {
    Set<ProcessHandle> before = descendants();
    try (var service = new LocalService(data, true, Map.of("LINKLET_API_KEY", "mine"))) {
      LocalService.Address address = service.start(0);
      assertThat(create(address, "url=https://example.com/&code=a&type=once").statusCode())
          .isEqualTo(201);
      assertThat(
              List.of(
                  get(address.url() + "/a").statusCode(), get(address.url() + "/a").statusCode()))
          .containsExactly(302, 410);
      assertThat(create(address, "x".repeat(2 << 20)).statusCode()).isEqualTo(413);
      assertThat(descendants()).isSubsetOf(before);
    }
  }

  @Test
  void outsideACheckoutItNamesTheCure() throws Exception {
    Shell run =
        Shell.run(
            Map.of(),
            "java",
            "-Dlinklet.home=" + data,
            "-cp",
            System.getProperty("java.class.path"),
            Launcher.class.getName(),
            "--port=0",
            "--data=" + data);
    assertThat(run.output()).contains("Linklet did not start", "add --memory");
  }

  @Test
  void noClickIsLostWhenTheLogIsTruncatedRenamedDeletedOrUnwritable() throws Exception {
    try (var service = new LocalService(data, true, Map.of())) {
      LocalService.Address address = service.start(0);
      Path log = address.log();
      create(address, "url=https://example.com/&code=a");
      visit(address);
      Files.writeString(log, "");
      visit(address);
      Files.move(log, data.resolve("rotated"));
      await()
          .until(
              () ->
                  create(address, "url=https://example.com/").statusCode() == 201
                      && Files.exists(log));
      visit(address);
      awaitClicks(address, 3);
      Files.delete(log);
      Files.createDirectory(log);
      for (int clicks = 4; clicks < 8; clicks++) {
        visit(address);
        awaitClicks(address, clicks);
      }
    }
  }

  @Test
  void aFirstReleaseLogWithATornLineAndAGarbledBookmarkIsCounted() throws Exception {
    Path earlier;
    try (var service = new LocalService(Servers.folder("earlier"), true, Map.of())) {
      LocalService.Address address = service.start(0);
      create(address, "url=https://example.com/&code=a");
      visit(address);
      earlier = address.log();
    }
    Files.writeString(data.resolve("events.log"), Files.readString(earlier) + "{\"torn");
    Files.write(data.resolve("events.log.counted"), new byte[] {0, -1});
    try (var service = new LocalService(data, false, Map.of())) {
      LocalService.Address address = service.start(0);
      create(address, "url=https://example.com/&code=a");
      visit(address);
      awaitClicks(address, 2);
      assertThat(Files.readAllLines(address.log())).contains("{\"torn");
    }
  }

  private void visit(LocalService.Address address) throws Exception {
    assertThat(get(address.url() + "/a").headers().firstValue("Location"))
        .hasValue("https://example.com/");
  }

  private static void awaitClicks(LocalService.Address address, int clicks) {
    var environment = Map.of("LINKLET_URL", address.url(), "LINKLET_API_KEY", address.apiKey());
    await()
        .atMost(Duration.ofSeconds(30))
        .untilAsserted(
            () ->
                assertThat(Cli.run(environment, "report", "--json").json().get("clicks").asInt())
                    .isEqualTo(clicks));
  }

  private static Set<ProcessHandle> descendants() {
    return Stream.concat(Stream.of(ProcessHandle.current()), ProcessHandle.current().descendants())
        .collect(toSet());
  }

  private HttpResponse<String> create(LocalService.Address address, String form) throws Exception {
    return http.send(
        HttpRequest.newBuilder(URI.create(address.url() + "/api/v1/links"))
            .header("X-Api-Key", address.apiKey())
            .POST(HttpRequest.BodyPublishers.ofString(form))
            .build(),
        HttpResponse.BodyHandlers.ofString());
  }

  private HttpResponse<String> get(String url) throws Exception {
    return http.send(
        HttpRequest.newBuilder(URI.create(url)).build(), HttpResponse.BodyHandlers.ofString());
  }
}
