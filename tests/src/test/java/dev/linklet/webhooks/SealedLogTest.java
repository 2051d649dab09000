package dev.linklet.webhooks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Cli;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import dev.linklet.rig.WebhookTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SealedLogTest extends WebhookTest {
  private static final String MARK = "m4rker";
  private static final String PERSONAL =
      "https://shop.example/" + MARK + "?utm_source=sms&t=" + MARK + "&utm_content=" + MARK;

  @Test
  void noLineOrMessageHoldsASecretLinksCodeOrTargetOrARecipientsToken() {
    subscribe(
        receiver.url(),
        "link.created",
        "link.updated",
        "link.deleted",
        "link.clicked",
        "link.used");
    String once = app.link(URL + MARK, "code", MARK, "type", "once");
    String personal = app.link(PERSONAL, "campaign", "spring", "externalId", "ada");
    for (String code : List.of(once, personal)) {
      app.api("PATCH", "/links/" + code, "ttl", "2d").expect(200);
      app.visit(code).expect(302);
      service.second.visit(code);
      app.api("DELETE", "/links/" + code).expect(204);
    }
    deliverAll();
    app.api("DELETE", "/links/" + once + "?erase=true").expect(204);

    assertThat(service.log.toString())
        .doesNotContain(MARK, personal)
        .contains("https://shop.example/?utm_source=sms\"");
    assertThat(receiver.calls.toString())
        .doesNotContain(MARK)
        .contains("link.used", "ada", personal);
  }

  @Test
  void theServicesReportStillNamesThemAndOneFromFilesGivesTheirIds(@TempDir Path folder)
      throws IOException {
    Reply once = app.create("url", URL, "type", "once").expect(201);
    Reply personal = app.create("url", PERSONAL, "externalId", "ada").expect(201);
    Stream.of(once, personal, personal).forEach(link -> app.visit(link.text("code")).expect(302));
    deliverAll();

    for (Instance caller : List.of(app, service.withKey("read"))) {
      JsonNode report = caller.api("GET", "/reports/daily").json();
      assertThat(report.at("/links/0/code").asText()).isEqualTo(personal.text("code"));
      assertThat(report.at("/links/0/url").asText()).isEqualTo(PERSONAL);
      assertThat(report.at("/domains/0/domain").asText()).isEqualTo("shop.example");
    }
    assertThat(app.api("GET", "/reports/daily").body()).contains(once.text("code"));

    Path log = Files.write(folder.resolve("events.log"), service.log);
    assertThat(
            Cli.run(Map.of(), "report", log, "--format", "csv", "--base-url", Service.BASE_URL)
                .expect(0)
                .out())
        .contains(
            "link," + once.text("id") + ",,,,,1,\r\n",
            "link," + personal.text("id") + ",https://shop.example/?utm_source=sms,,,,2,\r\n");
  }

  @Test
  void linesSealedUnderAnotherSecretStillCount() {
    String code = app.link(URL, "type", "once");
    app.api("PATCH", "/links/" + code, "ttl", "300d").expect(200);
    app.visit(code).expect(302);
    service.set("SIGNING_SECRET=" + "another".repeat(5));
    deliverAll();
    assertThat(app.api("GET", "/links/" + code).json().get("clicks").asInt()).isEqualTo(1);
    service.clock.advance(Duration.ofDays(100));
    service.purge();
    assertThat(app.api("GET", "/links/" + code + "/history").json().get("revisions")).hasSize(2);
  }
}
