package dev.linklet.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.local.server.LocalQueue;
import dev.linklet.rig.Servers;
import dev.linklet.rig.Shell;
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

  private final Synthesis synthesis = Synthesis.of("webhooksAllowPrivate=true");
  private final Template service = synthesis.template("Service");
  private final Rehearsal rehearsal = new Rehearsal(cache, queue);

  @BeforeAll
  static void startServers() throws Exception {
    cache = TlsCluster.start(Servers.folder("cluster"));
    queue = LocalQueue.start();
  }

  @AfterAll
  static void stopServers() {
    cache.close();
    queue.close();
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
    runSchedules();
    assertThat(rehearsal.app().api("GET", "/health").text("migration")).isNull();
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
    assertThat(tour.missed()).isEmpty();
    assertThat(rehearsal.denied).isEmpty();
    assertThat(rehearsal.grants().unused()).isEmpty();
  }

  private void runSchedules() {
    for (JsonNode rule : service.all("Events::Rule").values()) {
      JsonNode ping = rule.at("/Targets/0");
      assertThat(
              rehearsal
                  .functions
                  .get(service.functionBehind(ping.get("Arn")))
                  .invoke(ping.get("Input").asText().getBytes(UTF_8)))
          .isNotEmpty();
    }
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
  void aMissingVariableFailsIt() {
    ((ObjectNode) service.named("Lambda::Function", "Redirect").at("/Environment/Variables"))
        .remove("LINKLET_TABLE");
    assertThatThrownBy(() -> rehearsal.deploy(synthesis, service))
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
