package dev.linklet.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Servers;
import dev.linklet.rig.Shell;
import java.io.IOException;
import java.net.URL;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

class RehearsalTest {
  private static final String URL = "https://example.com/";
  private static TlsCluster cache;

  private final Synthesis synthesis = Synthesis.of();
  private final Template service = synthesis.template("Service");
  private final Rehearsal rehearsal = new Rehearsal(cache);

  @BeforeAll
  static void startCache() throws Exception {
    cache = TlsCluster.start(Servers.folder("cluster"));
  }

  @AfterAll
  static void stopCache() {
    cache.close();
  }

  @AfterEach
  void stop() throws Exception {
    rehearsal.close();
  }

  @Test
  void theTemplateGivesAWorkingServiceWithNoNeedlessPermission() throws Exception {
    rehearsal.deploy(synthesis, service);
    Shell.smokeTest(rehearsal.url()).expectSuccess();
    try (Jedis admin = cache.admin()) {
      assertThat(admin.keys("linklet:v1:linklet-prod:*"))
          .as("entries written over TLS")
          .isNotEmpty();
    }

    useEverythingElse(rehearsal.app());
    for (JsonNode rule : service.all("Events::Rule").values()) {
      JsonNode ping = rule.at("/Targets/0");
      assertThat(
              rehearsal
                  .functions
                  .get(service.functionBehind(ping.get("Arn")))
                  .invoke(ping.get("Input").asText().getBytes(UTF_8)))
          .isNotEmpty();
    }
    assertThat(rehearsal.denied).isEmpty();
    assertThat(rehearsal.grants().unused()).isEmpty();
  }

  private void useEverythingElse(Instance app) throws IOException {
    assertThat(app.send("GET", "/short?url=" + URL, null).text("shorturl"))
        .startsWith("https://rehearsal.execute-api.us-east-1.amazonaws.com/");
    String code = app.link(URL, "password", "right");
    app.send("POST", "/" + code, "password=wrong").expect(403);
    app.send("POST", "/" + code, "password=right").expect(303);

    assertThat(app.api("GET", "/links").json().get("links")).isNotEmpty();
    app.api("DELETE", "/keys/" + app.api("POST", "/keys", "name", "CI", "scope", "read").text("id"))
        .expect(204);
    app.api("GET", "/links/" + code + "/qr").expect(200);
    app.send("GET", "/console", null).expect(200);
    app.send("GET", "/console/uplot.js", null).expect(200);
    app.api("GET", "/reports/daily?format=csv").expect(200);

    String member = app.link(URL, "campaign", "spring", "externalId", "1", "tags", List.of("a"));
    app.visit(member).expect(302);
    rehearsal.deliverLogs(service);
    assertThat(app.api("GET", "/campaigns/spring").json().get("clicks").asInt()).isEqualTo(1);
    assertThat(app.api("GET", "/links/" + code).json().get("clicks").asInt()).isEqualTo(1);
    assertThat(app.api("GET", "/reports/daily").json().get("created").asInt()).isPositive();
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
        .allMatch(call -> call.matches("RedirectRole\\w+ UpdateItem"));
  }
}
