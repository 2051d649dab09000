package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReplaceTest extends ServiceTest {
  private static Reply reset(Instance caller, String token, Object... more) {
    return caller.create(
        Stream.concat(
                Stream.of(
                    "url",
                    URL + "?t=" + token,
                    "type",
                    "once",
                    "externalId",
                    "ada",
                    "replace",
                    true),
                Stream.of(more))
            .toArray());
  }

  @Test
  void theOldLinkEndsUsedOrNot() {
    String used = reset(app, "1").expect(201).text("code");
    app.visit(used).expect(302);
    String unused = reset(app, "2").expect(201).text("code");
    String last = reset(app, "3").expect(201).text("code");

    app.visit(unused).expect(404);
    assertThat(app.listed("")).containsExactly(last);
    assertThat(app.visit(last).location()).endsWith("t=3");
    assertThat(app.listed("status=deleted")).containsExactlyInAnyOrder(used, unused);
  }

  @Test
  void aRetryGetsTheFirstReplacementAndALateOneEndsNoNewerLink() {
    reset(app, "0").expect(201);
    String first = reset(app, "1", "idempotencyKey", "a").expect(201).text("code");
    assertThat(reset(app, "1", "idempotencyKey", "a").expect(200).text("code")).isEqualTo(first);
    String second = reset(app, "2", "idempotencyKey", "b").expect(201).text("code");

    assertThat(reset(app, "1", "idempotencyKey", "a").expect(409).text("type"))
        .endsWith("link-differs");
    assertThat(app.listed("")).containsExactly(second);
  }

  @Test
  void aCallThatCannotMakeItsLinkDeletesNone() {
    Instance owner = service.withKey("write");
    String kept = reset(owner, "1").expect(201).text("code");
    app.link(URL, "code", "taken");

    reset(service.withKey("editor"), "2").expect(403);
    reset(owner, "2", "code", "taken").expect(409);
    reset(owner, "2", "ttl", "soon").expect(400);
    assertThat(app.create("url", URL, "replace", true).expect(400).text("field"))
        .isEqualTo("replace");
    app.visit(kept).expect(302);
  }

  @Test
  void theNewLinkCanKeepTheOldOnesCode() {
    reset(app, "1", "code", "ada").expect(201);
    reset(app, "2", "code", "ada").expect(201);
    assertThat(app.visit("ada").location()).endsWith("t=2");
  }

  @Test
  void anEraseLeavesNothingOfAReplacedLinksKey() {
    reset(app, "1", "idempotencyKey", "a").expect(201);
    reset(app, "2", "idempotencyKey", "b").expect(201);
    app.bulkTotals("filter", Map.of("externalId", "ada"), "erase", true);
    assertThat(service.items()).noneMatch(item -> item.text("pk").startsWith("reservation#"));
  }
}
