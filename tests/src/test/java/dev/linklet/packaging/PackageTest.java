package dev.linklet.packaging;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.contract.service.Release;
import dev.linklet.deploy.Template;
import dev.linklet.local.server.Checkout;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.RandomText;
import dev.linklet.platform.text.Resources;
import dev.linklet.rig.Cli;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Shell;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The package, unpacked in an empty folder, and used with nothing of the checkout. */
class PackageTest {
  @TempDir static Path folder;
  private static Path top;
  private static String path;

  @BeforeAll
  static void unpack() throws Exception {
    Shell.run(
            Map.of(), Checkout.resolve("scripts/package").toString(), "--built", folder.toString())
        .expectSuccess();
    Shell.run(
            Map.of(),
            "tar",
            "-xzf",
            folder + "/linklet-" + Release.VERSION + ".tar.gz",
            "-C",
            folder.toString())
        .expectSuccess();
    top = folder.resolve("linklet-" + Release.VERSION);
    Path programs = Files.createDirectory(folder.resolve("programs"));
    for (String program :
        List.of("java", "node", "npx", "bash", "sh", "env", "dirname", "readlink", "uname")) {
      Files.createSymbolicLink(
          programs.resolve(program), ServerProcess.onPath(program).orElseThrow());
    }
    path = programs.toString();
  }

  private static Shell inPackage(Map<String, String> environment, String script) throws Exception {
    var all = new HashMap<>(environment);
    all.putAll(Map.of("PATH", path, "CDK_DISABLE_CLI_TELEMETRY", "true"));
    return Shell.run(all, "bash", "-c", "cd \"$0\" && " + script, top.toString()).expectSuccess();
  }

  private static ServerProcess serve(int port, String... options) {
    var command = new ArrayList<>(List.of(top + "/bin/linklet-local", "--port", "" + port));
    command.addAll(List.of(options));
    Path log = folder.resolve(RandomText.base62(8) + ".log");
    ServerProcess service = ServerProcess.start(command, Map.of("PATH", path), log);
    await()
        .atMost(Duration.ofMinutes(2))
        .untilAsserted(() -> assertThat(log).content().contains("Linklet is running"));
    return service;
  }

  @Test
  void aLinkAndItsClickOutlastARestartAndAnEarlierCopyOfTheDataBringsItsTargetBack()
      throws Exception {
    int port = ServerProcess.freePort();
    String url = "http://127.0.0.1:" + port;
    Map<String, String> client;
    try (ServerProcess first = serve(port)) {
      client =
          Map.of(
              "LINKLET_URL",
              url,
              "LINKLET_API_KEY",
              Files.readString(top.resolve(".local/api-key")));
      inPackage(client, "bin/linklet shorten https://example.com/first --code kept");
      Shell.run(Map.of(), "curl", "-sf", "-A", Instance.BROWSER, url + "/kept").expectSuccess();
      await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> Cli.run(client, "get", "kept", "--json").json().get("clicks").asInt() == 1);
    }
    Shell.run(Map.of(), "cp", "-R", top + "/.local", folder + "/yesterday").expectSuccess();

    try (ServerProcess second = serve(port)) {
      assertThat(Cli.run(client, "stats", "kept", "--json").json().get("clicks").asInt())
          .isEqualTo(1);
      Cli.run(client, "edit", "kept", "--url", "https://example.com/ruined").expect(0);
      assertThat(inPackage(client, "bin/linklet-recover --from-data ../yesterday").output())
          .contains("Recovered: 1");
      assertThat(Cli.run(client, "get", "kept").out()).contains("https://example.com/first");
      assertThat(Shell.run(Map.of(), "curl", "-s", url + "/api/v1/health").output())
          .contains("\"version\":\"" + Release.VERSION);
    }
  }

  @Test
  void bothCommandsTellTheVersionAndBashCompletesThem() throws Exception {
    assertThat(
            inPackage(Map.of(), "bin/linklet --version && bin/linklet-local --version")
                .output()
                .lines())
        .containsExactly("linklet " + Release.VERSION, "linklet-local " + Release.VERSION);
    assertThat(
            inPackage(
                    Map.of(),
                    "source <(bin/linklet completion) && COMP_LINE='linklet camp'"
                        + " COMP_WORDS=(linklet camp) COMP_CWORD=1 && _complete_linklet; echo"
                        + " \"${COMPREPLY[@]}\"")
                .output())
        .contains("campaign");
  }

  @Test
  void itMakesAnAdminKeyAndSynthesizesTheStacks() throws Exception {
    String key = inPackage(Map.of(), "bin/linklet-admin-key 2>/dev/null").output().strip();
    inPackage(Map.of(), "npx --offline cdk synth --quiet --no-notices --no-lookups");

    assertThat(top.resolve("cdk.out/Linklet-prod-Data.template.json"))
        .content()
        .contains("AWS::DynamoDB::Table");
    assertThat(top.resolve("cdk.out/Linklet-prod-Service.template.json"))
        .content()
        .contains(Digests.sha256Hex(key));
  }

  @Test
  void anotherMavenProjectPutsTwoLinkletsIntoItsOwnApp() throws Exception {
    Path app = top.resolve("examples/cdk-app");
    Shell.run(
            Map.of(),
            "mvn",
            "-B",
            "-q",
            "-f",
            app.toString(),
            "-Dmaven.repo.local=" + repositoryWithThePackage(),
            "compile")
        .expectSuccess();
    JsonNode context = Reply.parse(Files.readString(app.resolve("cdk.json"))).get("context");
    Shell.run(
            Map.of("CDK_OUTDIR", app + "/out", "CDK_CONTEXT_JSON", context.toString()),
            "java",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            app + "/target/classes:" + Files.readString(app.resolve("target/classpath")),
            "com.example.CompanyApp")
        .expectSuccess();

    assertThat(Files.readAllLines(app.resolve("out/AwsSolutions-Links-NagReport.csv")))
        .anyMatch(line -> line.contains("\"Compliant\""))
        .noneMatch(line -> line.contains("Non-Compliant") || line.contains("UNKNOWN"));
    var stack =
        new Template(
            "Links", Reply.parse(Files.readString(app.resolve("out/Links.template.json"))));
    assertThat(stack.all("DynamoDB::Table").values())
        .extracting(table -> table.get("TableName").asText())
        .containsExactly("linklet-marketing", "linklet-product");
    assertThat(stack.all("IAM::Role").values())
        .hasSize(stack.all("Lambda::Function").size())
        .allMatch(role -> role.get("PermissionsBoundary").toString().contains("company-boundary"));
    assertThat(stack.all("EC2::VPC").keySet()).singleElement().asString().startsWith("Marketing");
    assertThat(stack.all("ElastiCache::ServerlessCache").keySet())
        .singleElement()
        .asString()
        .startsWith("Marketing");
    assertThat(stack.named("Lambda::Function", "ProductServiceRedirect").toString())
        .contains("subnet-0a", "cache.internal.example.com", "{{resolve:secretsmanager:", "4711");
    assertThat(
            stack
                .json()
                .at(
                    "/Resources/"
                        + stack.id("Lambda::Function", "ProductServiceRedirect")
                        + "/DependsOn")
                .toString())
        .contains(stack.id("SecretsManager::Secret", "ProductDataSigningSecret"));
  }

  /**
   * The user's own repository, but with the package's modules, so that none is left in it and none
   * comes from it.
   */
  private static Path repositoryWithThePackage() throws IOException {
    Path repository = Files.createDirectory(folder.resolve("repository"));
    Files.createSymbolicLink(repository.resolve("dev"), top.resolve("maven/dev"));
    try (DirectoryStream<Path> groups =
        Files.newDirectoryStream(
            Path.of(System.getProperty("maven.repository")), group -> !group.endsWith("dev"))) {
      for (Path group : groups) {
        Files.createSymbolicLink(repository.resolve(group.getFileName()), group);
      }
    }
    return repository;
  }

  @Test
  void theCodeOfThePageForBackendsWorksAgainstIt() throws Exception {
    String code =
        Pattern.compile("(?s)```js\n(.*?)```")
            .matcher(Files.readString(top.resolve("docs/backend.md")))
            .results()
            .map(block -> block.group(1))
            .collect(joining("\n"));
    Path app = Files.createDirectory(folder.resolve("backend"));
    Files.createSymbolicLink(app.resolve("node_modules"), Checkout.resolve("node_modules"));
    Files.writeString(app.resolve("resets.mjs"), code);
    Files.writeString(app.resolve("try.mjs"), Resources.read("/backend-page.mjs"));
    int port = ServerProcess.freePort();

    try (ServerProcess service = serve(port, "--memory", "--data", app + "/data")) {
      assertThat(
              Shell.run(
                      Map.of(
                          "LINKLET_URL",
                          "http://127.0.0.1:" + port,
                          "LINKLET_API_KEY",
                          Files.readString(app.resolve("data/api-key")).strip()),
                      "node",
                      app + "/try.mjs")
                  .expectSuccess()
                  .output()
                  .lines())
          .containsExactly(
              "old 404",
              "new 303 https://app.example/reset?token=2",
              "used ada used",
              "revoked 404");
    }
  }
}
