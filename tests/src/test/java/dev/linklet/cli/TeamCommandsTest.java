package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class TeamCommandsTest extends CliTest {
  @Test
  void aChangeIsFoundAndUndone() throws IOException {
    cli("shorten", URL, "--code", "poster").expect(0);
    cli("edit", "poster", "--url", URL + "/wrong", "--locked").expect(0);

    assertThat(cli("history", "poster").expect(0).out())
        .contains(
            "edited", "url: " + URL + " → " + URL + "/wrong; locked: false → true", "created");
    JsonNode first = cli("history", "poster", "--json").json().get(1).get("revision");
    assertThat(
            cli("restore", "poster", "--revision", first, "--json")
                .expect(0)
                .json()
                .get("url")
                .asText())
        .isEqualTo(URL);
  }

  @Test
  void aDeletedLinkComesBackUnlessItWasErased() throws IOException {
    cli("shorten", URL, "--code", "poster").expect(0);
    cli("delete", "poster").expect(0);
    assertThat(cli("list", "--status", "deleted").out()).contains("poster");
    cli("restore", "poster").expect(0);
    app.visit("poster").expect(302);

    assertThat(cli("delete", "poster", "--erase").expect(0).out()).contains("Erased");
    cli("restore", "poster").expect(1);
  }

  @Test
  void aRetakenCodesEarlierLinkIsShownApartAndErasedByItself() throws IOException {
    String first =
        cli("shorten", URL + "/old", "--code", "poster", "--json").json().get("id").asText();
    cli("delete", "poster").expect(0);
    cli("shorten", URL + "/new", "--code", "poster").expect(0);
    assertThat(cli("history", "poster").expect(0).out())
        .containsSubsequence("Link ", "/new", "Earlier link " + first, "deleted", "/old")
        .doesNotContain("→");

    cli("delete", "poster", "--id", first).expect(2);
    assertThat(cli("delete", "poster", "--erase", "--id", first).expect(0).out()).contains(first);
    assertThat(cli("history", "poster").expect(0).out()).doesNotContain("/old");
    app.visit("poster").expect(302);
  }

  @Test
  void onePersonIsErasedFromEveryCampaignAfterTheSameQuestionAsADelete() throws IOException {
    String live = app.link(URL, "campaign", "spring", "externalId", "ada");
    String deleted = app.link(URL, "campaign", "summer", "externalId", "ada");
    String other = app.link(URL, "campaign", "spring", "externalId", "bo");
    cli("delete", deleted).expect(0);

    assertThat(cli("delete", "--external-id", "ada", "--erase").expect(1).err())
        .contains("Matching links: 2", "--yes");
    app.visit(live).expect(302);
    assertThat(cli("delete", "--external-id", "ada", "--erase", "--yes").expect(0).out())
        .contains("Erased 2 of 2.");

    cli("restore", live).expect(1);
    cli("restore", deleted).expect(1);
    app.visit(other).expect(302);
  }

  @Test
  void anEditorIsToldWhatIsOutOfReach() throws IOException {
    String once = app.link(URL, "type", "once", "tags", List.of("leaked"));
    String editor = service.withKey("editor").key();
    assertThat(cliAs(editor, "delete", "--tag", "leaked", "--yes").expect(0).err())
        .contains("secret links", "out of this key's reach");
    cliAs(editor, "edit", once, "--add-tag", "seen").expect(1);
    assertThat(cli("delete", "--tag", "leaked", "--yes").expect(0).err()).doesNotContain("reach");
  }

  @Test
  void aRotatedKeyKeepsItsLinksAndARevokedOneHandsThemOver() throws IOException {
    JsonNode leaving = newKey("Print shop");
    String id = leaving.get("id").asText();
    String staying = newKey("Newsletter").get("id").asText();
    cliAs(leaving.get("key").asText(), "shorten", URL, "--code", "poster").expect(0);
    cli("shorten", URL, "--code", "other").expect(0);
    cliAs(leaving.get("key").asText(), "shorten", URL, "--code", "flyer").expect(0);
    cli("delete", "flyer").expect(0);

    String secret = cli("keys", "rotate", id, "--grace", "1h").expect(0).out().strip();
    service.clock.advance(Duration.ofMinutes(1));
    cliAs(secret, "edit", "poster", "--title", "Mine").expect(0);
    cli("keys", "revoke", id, "--hand-over", "mistyped").expect(1);
    assertThat(cli("keys").out()).contains("Print shop");
    assertThat(cli("keys", "revoke", id, "--hand-over", staying).expect(0).err())
        .contains("Handed over 2 links, counting deleted");

    assertThat(cli("keys", "list", "--revoked").out())
        .contains("Print shop")
        .doesNotContain("Newsletter");
    assertThat(cli("list").out()).containsPattern("poster .* Newsletter");
    cli("edit", "other", "--set-owner", staying).expect(0);
    assertThat(cli("list", "--owner", staying, "--json").json()).hasSize(2);
  }

  @Test
  void aBlockOffersToDisableTheHostsLinks() throws IOException {
    String code = app.link("https://bad.example/login");

    assertThat(cli("blocks", "add", "Bad.Example").expect(0).err()).contains("--disable-links");
    app.visit(code).expect(302);
    assertThat(cli("blocks", "add", "bad.example", "--disable-links").expect(0).out())
        .contains("disabled now: 1");

    app.visit(code).expect(410);
    assertThat(cli("blocks").out()).contains("bad.example");
    cli("shorten", "https://bad.example/other").expect(1);
    cli("blocks", "remove", "bad.example").expect(0);
    assertThat(cli("blocks", "--json").json()).isEmpty();
  }

  private JsonNode newKey(String name) throws IOException {
    return cli("keys", "create", name, "--scope", "write", "--json").expect(0).json();
  }
}
