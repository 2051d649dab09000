package dev.linklet.campaigns;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CampaignTest extends ServiceTest {

  @Test
  void anExternalIdBelongsToOneLinkInItsCampaignUntilThatIsDeleted() {
    String alone = app.link(URL, "externalId", "42");
    service.clock.advance(Duration.ofSeconds(1));
    String inCampaign = app.link(URL, "externalId", "42", "campaign", "spring");
    assertThat(app.listed("externalId=42")).containsExactly(inCampaign, alone);
    assertThat(
            service
                .withKey("write")
                .create("url", URL, "externalId", "42")
                .expect(409)
                .text("type"))
        .endsWith("external-id-taken");
    app.api("DELETE", "/links/" + alone).expect(204);
    assertThat(app.link(URL, "externalId", "42")).isNotEqualTo(alone);
  }

  @Test
  void clicksHaveTheirTimesAndHoursInWhateverOrderTheyAreCounted() {
    String code = app.link(URL, "campaign", "spring", "maxVisits", 9);
    for (String time : List.of("12:10:01", "12:40:02", "14:00:03")) {
      service.clock.set("2030-06-01T" + time + "Z");
      app.visit(code);
    }
    var lines = new ArrayList<>(service.log);
    Collections.reverse(lines);
    lines.forEach(line -> service.countClicks(List.of(line)));
    assertThat(app.api("GET", "/links/" + code).body())
        .contains(
            "\"firstClickAt\":\"2030-06-01T12:10:01Z\"",
            "\"lastClickAt\":\"2030-06-01T14:00:03Z\"",
            "\"lastVisitAt\":\"2030-06-01T14:00:03Z\"");
    JsonNode hours =
        app.api("GET", "/campaigns/spring/stats?interval=hour&from=2030-06-01&tz=Asia/Kolkata")
            .json()
            .get("hours");
    assertThat(hours).hasSize(24);
    assertThat(
            hours
                .valueStream()
                .filter(hour -> hour.get("clicks").asInt() == 1)
                .map(hour -> hour.get("time").asText()))
        .containsExactly("2030-06-01T11:30:00Z", "2030-06-01T12:30:00Z", "2030-06-01T13:30:00Z");
    app.api("GET", "/campaigns/spring/stats?interval=hour&from=2030-05-01").expect(400);
    assertThat(app.api("GET", "/reports/daily").json().get("clicks").asInt()).isEqualTo(3);
    app.link(URL, "campaign", "spring");
    assertThat(app.listed("campaign=spring&clicked=true")).containsExactly(code);
  }

  @Test
  void aCampaignCanBeDeletedOnceItIsEmptyAndItsNameStartsAfresh() {
    String code = app.link(URL, "campaign", "spring");
    app.visit(code);
    service.countClicks();
    app.api("DELETE", "/campaigns/spring").expect(409);
    app.api("DELETE", "/links/" + code).expect(204);
    assertThat(app.api("GET", "/campaigns/spring").body())
        .contains("\"links\":1,\"linksClicked\":1,\"clicks\":1,\"owner\":\"admin\",");
    app.api("DELETE", "/campaigns/spring").expect(204);
    assertThat(app.api("GET", "/campaigns").json().get("campaigns")).isEmpty();
    app.link(URL, "campaign", "spring");
    service.countClicks();
    assertThat(app.api("GET", "/campaigns/spring").body())
        .contains("\"links\":1,\"linksClicked\":0,\"clicks\":0,\"owner\":\"admin\",");
  }

  @Test
  void codeLengthSetsTheBodyButCannotWeakenASecret() {
    assertThat(Stream.of(4, 20).map(length -> app.link(URL, "codeLength", length).length()))
        .containsExactly(4, 20);
    assertThat(app.create("url", URL, "type", "once", "codeLength", 11).expect(400).text("field"))
        .isEqualTo("codeLength");
  }
}
