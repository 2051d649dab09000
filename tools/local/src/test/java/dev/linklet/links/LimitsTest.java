package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LimitsTest extends ServiceTest {
  @Test
  void inputPastALimitIsRefusedByThatLimit() {
    assertThat(app.api("GET", "/links?targetHost=" + "a.".repeat(2500)).expect(400).text("detail"))
        .contains("255");
    assertThat(
            app.create("url", URL, "tags", Collections.nCopies(150_000, "a"))
                .expect(400)
                .text("detail"))
        .contains("1000");
    assertThat(
            app.send("POST", "/rest/v3/short-urls", "longUrl=" + URL + "&tags[]=a".repeat(50_000))
                .expect(400)
                .text("detail"))
        .contains("1000");
    assertThat(app.api("GET", "/links?q=" + "a+".repeat(2000)).expect(400).text("detail"))
        .contains("50 words");
    assertThat(
            app.send("POST", "/api/v1/links", "{\"tags\":" + "[".repeat(5000))
                .expect(400)
                .text("detail"))
        .contains("32 levels")
        .doesNotContain("Constraints", "()");
  }

  @Test
  void aHugeGuessIsSimplyWrong() {
    app.send(
            "POST",
            "/" + app.link(URL, "passwordHash", SESAME_HASH),
            "password=a" + "\u0323\u0301".repeat(200_000))
        .expect(403);
  }

  @Test
  void racingCreatesDoNotPassTheLimitOfWebhooks() {
    IntStream.range(0, 49).forEach(_n -> app.api("POST", "/webhooks", "url", URL).expect(201));
    List<Reply> replies =
        Parallel.atOnce(8, n -> service.either(n).api("POST", "/webhooks", "url", URL));
    assertThat(replies).filteredOn(reply -> reply.status() == 201).hasSize(1);
    assertThat(app.api("GET", "/webhooks").json().get("webhooks")).hasSize(50);
  }
}
