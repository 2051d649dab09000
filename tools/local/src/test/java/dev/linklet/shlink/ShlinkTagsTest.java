package dev.linklet.shlink;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShlinkTagsTest extends ServiceTest {
  private static final String TAGS = "/rest/v3/tags";

  @Test
  void aTagIsRenamedAndDeletedOnEveryLinkAndTheFiguresFollowAtOnce() {
    app.links(3, n -> Map.of("url", URL, "tags", List.of("promo", "t" + n)));
    service.countClicks();
    service.clock.advance(Duration.ofHours(1));

    rename(app, "promo", "sale").expect(204);
    rename(app, "sale", "Sale").expect(204);
    app.send("DELETE", TAGS + "?tags[]=t0&tags[]=T1&tags[]=none", null).expect(204);

    assertThat(app.send("GET", TAGS + "?orderBy=tag-DESC", null).json().at("/tags/data").toString())
        .isEqualTo("[\"t2\",\"Sale\"]");
    JsonNode stats = app.send("GET", TAGS + "/stats", null).json();
    assertThat(stats.findValuesAsText("tag")).containsExactly("Sale", "t2");
    assertThat(stats.findValuesAsText("shortUrlsCount")).containsExactly("3", "1");
  }

  @Test
  void aRenamingNeedsAnOldTagAndAFreeName() {
    app.link(URL, "tags", List.of("a"));
    app.link(URL, "tags", List.of("b"));

    assertThat(rename(app, "none", "c").expect(404).text("type")).endsWith("/tag-not-found");
    assertThat(rename(app, "a", "B").expect(409).text("type")).endsWith("/tag-conflict");
    assertThat(rename(app, "a", " ").expect(400).text("detail")).startsWith("newName");
    assertThat(app.listed("tag=a")).hasSize(1);
  }

  @Test
  void aKeyThatMayNotChangeEveryLinkChangesNone() {
    Instance writer = service.withKey("write");
    writer.link(URL, "tags", List.of("team", "own"));
    app.link(URL, "code", "theirs", "tags", List.of("team"));

    assertThat(rename(writer, "team", "mine").expect(403).text("detail"))
        .contains("Changed 0 links", "/theirs");
    writer.send("DELETE", TAGS + "?tags[]=own&tags[]=team", null).expect(403);
    assertThat(app.listed("tag=team")).hasSize(2);
    rename(writer, "own", "mine").expect(204);
  }

  @Test
  void aRenamingThatFellShortSaysSoAndCanBeFinished() {
    app.link(URL, "tags", List.of("old"));
    app.link(URL, "code", "held", "tags", List.of("old"), "locked", true);

    assertThat(rename(service.withKey("editor"), "old", "new").expect(403).text("detail"))
        .contains("Changed 1 links", "/held", "locked");
    rename(app, "old", "new").expect(204);
    assertThat(app.listed("tag=new")).hasSize(2);
  }

  private static Reply rename(Instance caller, String from, String to) {
    return caller.send("PUT", TAGS, Instance.object("oldName", from, "newName", to).toString());
  }
}
