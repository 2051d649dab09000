package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.local.server.Checkout;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.rig.Cli;
import dev.linklet.rig.Service;
import dev.linklet.rig.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CommandsTest extends CliTest {
  @Test
  void aLinksWholeLife() throws IOException {
    assertThat(
            cli(
                    "shorten",
                    URL,
                    "--code",
                    "sale",
                    "--title",
                    "Sale\u001b[2J",
                    "--tag",
                    "a,b",
                    "--ttl",
                    "2h")
                .expect(0)
                .out()
                .strip())
        .isEqualTo(Service.BASE_URL + "/sale");
    app.visit("sale").expect(302);
    service.countClicks();
    assertThat(cli("list", "-q", "SALE").out().lines())
        .containsExactly(
            "CODE  TYPE    STATUS  CLICKS  TITLE     URL",
            "sale  normal  active  1       Sale [2J  " + URL);
    assertThat(cli("stats", "sale").out()).contains("1 clicks", "2030-06-01  1", "direct  1");
    assertThat(cli("qr", Service.BASE_URL + "/sale").out()).startsWith("<svg");

    assertThat(cli("edit", "sale", "--confirm", "--max-visits", 4, "--json").out())
        .contains("\"confirm\":true", "\"maxVisits\":4", "[\"a\",\"b\"]");
    assertThat(cli("edit", "sale", "--clear", "title", "--password=open", "--json").out())
        .contains("\"confirm\":true", "\"title\":null", "\"hasPassword\":true");
    assertThat(cli("edit", "sale", "--no-confirm").out()).containsPattern("confirm +false");
    cli("delete", "sale").expect(0);
    assertThat(cli("get", "sale").expect(1).err()).contains("No link has this code");
  }

  @Test
  void anExternalIdGivesItsFirstLink() throws IOException {
    Cli first =
        cli("shorten", URL, "--campaign=spring", "--external-id=7", "--code-length=9", "--ttl=1h");
    assertThat(first.expect(0).out().strip()).matches(Service.BASE_URL + "/\\w{9}");
    assertThat(first.err()).isEmpty();

    Cli second = cli("shorten", URL, "--campaign=spring", "--external-id=7").expect(0);

    assertThat(second.out()).isEqualTo(first.out());
  }

  @Test
  void statisticsComeByTheHour() throws IOException {
    String code = app.link(URL);
    app.visit(code);
    service.countClicks();
    assertThat(cli("stats", code, "--interval", "hour").expect(0).out())
        .contains("2030-06-01T12:00:00Z  1");
  }

  @Test
  void keysAreMadeListedAndRevoked() throws IOException {
    String key = cli("keys", "create", "Reports", "--scope", "read").out().strip();
    assertThat(cliAs(key, "shorten", URL).expect(1).err()).contains("write scope");
    cli("keys", "revoke", cli("keys", "--json").json().at("/0/id").asText()).expect(0);
    assertThat(cliAs(key, "list").expect(1).err()).contains("revoked", "LINKLET_API_KEY");
  }

  @Test
  void anExpiredKeyIsToldWhenItExpired() throws IOException {
    String key = cli("keys", "create", "Agency", "--scope", "read", "--ttl", "1d").out().strip();
    service.clock.advance(Duration.ofDays(1));
    assertThat(cliAs(key, "list").expect(1).err()).contains("expired at", "LINKLET_API_KEY");
  }

  @Test
  void failuresAreNamedAndSetTheExitStatus() throws IOException {
    assertThat(cli("shorten", "example.com").expect(1).err()).contains("https://");
    assertThat(cli("shorten").expect(2).err()).contains("Usage");
    assertThat(
            Cli.run(
                    Map.of(
                        "LINKLET_URL",
                        "http://" + ServerProcess.LOOPBACK + ":" + ServerProcess.freePort()),
                    "list")
                .expect(1)
                .err())
        .contains("scripts/run");
  }

  @Test
  void theJarWorksOutsideTheCheckout() throws Exception {
    Path jar =
        Files.copy(
            Checkout.resolve("tools/cli/target/linklet-cli.jar"), folder.resolve("linklet.jar"));
    Shell.run(
            Map.of("LINKLET_URL", service.serve(), "LINKLET_API_KEY", Service.ADMIN_KEY),
            Path.of(System.getProperty("java.home"), "bin/java").toString(),
            "-jar",
            jar.toString(),
            "import",
            file("url,code\n" + URL + ",a\n").toString())
        .expectSuccess();
    assertThat(app.visit("a").location()).isEqualTo(URL);
  }

  @Test
  void theJarKnowsTheProjectsVersion() throws Exception {
    String printed =
        Shell.run(
                Map.of(),
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-jar",
                Checkout.resolve("tools/cli/target/linklet-cli.jar").toString(),
                "--version")
            .expectSuccess()
            .output();
    assertThat(Checkout.resolve("pom.xml"))
        .content()
        .contains("<version>" + printed.strip().replace("linklet ", "") + "</version>");
  }
}
