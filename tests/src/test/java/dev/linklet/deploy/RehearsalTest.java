package dev.linklet.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.local.server.LocalQueue;
import dev.linklet.local.server.RedisServer;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.text.Resources;
import dev.linklet.rig.OidcProvider;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Servers;
import dev.linklet.rig.Shell;
import dev.linklet.rig.StoredItems;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

class RehearsalTest {
  private static TlsCluster cache;
  private static LocalQueue queue;
  private static Moto s3;

  private static OidcProvider provider;

  private final Synthesis synthesis =
      Synthesis.of(
          "webhooksAllowPrivate=true",
          "oidcIssuer=" + provider.issuer(),
          "oidcClientId=linklet",
          "oidcSecretArn=" + Rehearsal.OIDC_SECRET_ARN);
  private final Template service = synthesis.template("Service");
  private final Rehearsal rehearsal = new Rehearsal(cache, queue, s3);

  @BeforeAll
  static void startServers() throws Exception {
    cache = TlsCluster.start(Servers.folder("cluster"));
    queue = LocalQueue.start();
    s3 = Moto.start();
    provider = OidcProvider.start(Rehearsal.BASE_URL);
  }

  @AfterAll
  static void stopServers() {
    cache.close();
    queue.close();
    s3.close();
    provider.close();
  }

  @AfterEach
  void stop() throws Exception {
    rehearsal.close();
  }

  @Test
  void theTemplateGivesAWorkingServiceWithNoNeedlessPermission() throws Exception {
    rehearsal.deploy(synthesis, service);
    // The migrations index this link and hold its code.
    rehearsal.app().link("https://example.com/", "tags", List.of("a"), "code", "chosen");
    loadWhatTheSecondReleaseCounted();
    assertItsCountsShow();
    runSchedules();
    assertThat(rehearsal.app().api("GET", "/health").text("migration")).isNull();
    rehearsal.invoke(service, "Insights", "{\"rebuildTotals\": true}");
    assertItsCountsShow();
    rehearsal.app().api("DELETE", "/campaigns/earlier").expect(204);
    var smokeTest = new FutureTask<>(() -> Shell.smokeTest(rehearsal.url()));
    new Thread(smokeTest).start();
    await()
        .atMost(Duration.ofMinutes(10))
        .pollInterval(Duration.ofSeconds(1))
        .until(
            () -> {
              rehearsal.deliverLogs(service);
              return smokeTest.isDone();
            });
    assertThat(smokeTest.get().expectSuccess().output()).contains("ok its click is counted");
    try (Jedis admin = cache.admin()) {
      assertThat(admin.keys("linklet:v1:linklet-prod:*"))
          .as("entries written over TLS")
          .isNotEmpty();
    }

    var tour = new ApiTour(rehearsal, service);
    tour.run();
    tour.teams(provider);
    assertThat(synthesis.findings()).isEmpty();
    assertThat(service.named("Lambda::Function", "Signin").has("VpcConfig")).isFalse();
    assertThat(service.json().findValues("LINKLET_OIDC_CLIENT_SECRET")).hasSize(1);
    // A note of an erasure, once it is old enough to be stored.
    rehearsal
        .table()
        .query(ItemKind.ANY.partition("link-notes"))
        .forEach(note -> rehearsal.table().put(note.with("at", 0)));
    runSchedules();
    assertThat(tour.missed()).isEmpty();
    assertThat(s3.actionsAsked())
        .containsExactlyInAnyOrderElementsOf(
            service.named("IAM::Policy", "Insights").findValues("Action").stream()
                .flatMap(Template::items)
                .map(JsonNode::asText)
                .filter(action -> action.startsWith("s3:"))
                .toList());
    assertThat(rehearsal.denied).isEmpty();
    assertThat(rehearsal.grants().unused()).isEmpty();
  }

  private void loadWhatTheSecondReleaseCounted() {
    rehearsal
        .table()
        .putAll(
            StoredItems.of(Reply.parse(Resources.read("/format-2/stored.json"))).stream()
                .filter(item -> item.text("pk").matches("(clicks|day|members|erased|campaign)#.*"))
                .map(item -> item.with("pk", item.text("pk").replace("spring", "earlier")))
                .toList());
  }

  private void assertItsCountsShow() {
    for (String path : List.of("/campaigns/earlier", "/campaigns/earlier/stats?to=2030-06-08")) {
      assertThat(rehearsal.app().api("GET", path).expect(200).json().get("clicks").asInt())
          .isEqualTo(2);
    }
    assertThat(
            rehearsal
                .app()
                .api("GET", "/reports/daily?date=2030-06-08")
                .expect(200)
                .json()
                .get("clicks")
                .asInt())
        .isEqualTo(3);
  }

  private void runSchedules() {
    for (JsonNode rule : service.all("Events::Rule").values()) {
      JsonNode ping = rule.at("/Targets/0");
      assertThat(
              rehearsal
                  .function(service.functionBehind(ping.get("Arn")))
                  .invoke(ping.get("Input").asText().getBytes(UTF_8)))
          .isNotEmpty();
    }
  }

  @Test
  void theCompanysRedisTakesAPasswordThatNoTemplateOrLogShows() throws Exception {
    int port = ServerProcess.freePort();
    Synthesis own =
        Synthesis.of(
            "vpcId=vpc-01",
            "subnetIds=subnet-0a,subnet-0b",
            "redisUrl=redis://127.0.0.1:" + port,
            "redisSecretArn=" + Rehearsal.REDIS_SECRET_ARN,
            "redisSecurityGroupId=sg-01");
    Template stack = own.template("Service");
    try (var redis =
            RedisServer.start(
                rehearsal.folder, port, List.of("--requirepass", Rehearsal.REDIS_PASSWORD));
        var admin = new Jedis(ServerProcess.LOOPBACK, port)) {
      rehearsal.deploy(own, stack);
      rehearsal
          .app()
          .visit(rehearsal.app().link("https://example.com/", "code", "cached"))
          .expect(302);

      assertThat(rehearsal.app().api("GET", "/health").text("cache")).isEqualTo("ok");
      admin.auth(Rehearsal.REDIS_PASSWORD);
      assertThat(admin.keys("*cached")).hasSize(1);
    }
    assertThat(rehearsal.app().api("GET", "/health").body())
        .doesNotContain(Rehearsal.REDIS_PASSWORD);
    rehearsal.app().visit("cached").expect(302);
    assertThat(own.findings()).isEmpty();
    assertThat(stack.json().findValues("LINKLET_REDIS_PASSWORD")).hasSize(2);
    assertThat(stack.one("EC2::SecurityGroupIngress").toString())
        .contains("sg-01", "\"ToPort\":" + port);
    assertThat(stack.json().toString()).doesNotContain(Rehearsal.REDIS_PASSWORD, "ElastiCache");
    assertThat(rehearsal.logs()).contains("BreakerOpen").doesNotContain(Rehearsal.REDIS_PASSWORD);
  }

  @Test
  void aWrongHandlerNameFailsIt() throws Exception {
    ((ObjectNode) service.named("Lambda::Function", "Redirect"))
        .put("Handler", "dev.linklet.redirect.Missing");
    rehearsal.deploy(synthesis, service);
    assertThat(Shell.smokeTest(rehearsal.url()).output()).contains("FAILED follow it");
    assertThatThrownBy(() -> rehearsal.app().visit("any"))
        .hasMessageContaining("ClassNotFoundException");
  }

  @Test
  void aMissingVariableFailsIt() throws Exception {
    ((ObjectNode) service.named("Lambda::Function", "Redirect").at("/Environment/Variables"))
        .remove("LINKLET_TABLE");
    rehearsal.deploy(synthesis, service);
    assertThatThrownBy(() -> rehearsal.app().visit("any"))
        .hasMessageContaining("LINKLET_TABLE is not set");
  }

  @Test
  void aMissingActionFailsIt() throws Exception {
    service.named("IAM::Policy", "Redirect").findValues("Action").stream()
        .filter(JsonNode::isArray)
        .forEach(
            actions ->
                ((ArrayNode) actions)
                    .removeIf(action -> action.asText().equals("dynamodb:UpdateItem")));
    rehearsal.deploy(synthesis, service);
    assertThat(Shell.smokeTest(rehearsal.url()).output()).contains("FAILED spend it");
    assertThat(rehearsal.denied)
        .isNotEmpty()
        .allMatch(call -> call.matches("RedirectRole\\w+ UpdateItem .*"));
  }
}
