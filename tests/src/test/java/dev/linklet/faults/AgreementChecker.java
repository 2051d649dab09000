package dev.linklet.faults;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.faults.MixedChanges.Made;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.assertj.core.api.SoftAssertions;

/**
 * Once all is calm and counted: holds every other view of the mixed links against the links
 * themselves.
 */
final class AgreementChecker {
  private final SoftAssertions softly = new SoftAssertions();
  private final Map<String, JsonNode> live = new TreeMap<>();
  private final MixedChanges changes;
  private final Instance app;

  AgreementChecker(MixedChanges changes, Instance app) {
    this.changes = changes;
    this.app = app;
  }

  void check() {
    softly.assertThat(changes.wrongAnswers).isEmpty();
    changes.made.forEach(this::checkLink);
    checkLists();
    checkCampaigns();

    softly.assertAll();
  }

  private void checkLink(Made made) {
    String code = made.code();
    Reply link = app.api("GET", "/links/" + code);
    Reply history = app.api("GET", "/links/" + code + "/history");
    Reply visit = app.as(null).send("HEAD", "/" + code, null);
    JsonNode latest = history.json().path("revisions").path(0);
    if (changes.erased.contains(code)) {
      softly
          .assertThat(List.of(link.status(), history.status()))
          .as("%s and its history were erased", code)
          .containsOnly(404);
    }
    if (link.status() == 200) {
      JsonNode stored = link.json();
      live.put(code, stored);
      softly.assertThat(visit.location()).as("%s redirects", code).isEqualTo(link.text("url"));
      softly
          .assertThat(
              List.of(latest.path("revision"), latest.at("/link/url"), latest.at("/link/tags")))
          .as("%s ends its history", code)
          .containsExactly(stored.get("revision"), stored.get("url"), stored.get("tags"));
      softly
          .assertThat(stored.get("clicks").asInt())
          .as("clicks of %s", code)
          .isEqualTo(made.redirects().get());
      return;
    }
    softly
        .assertThat(List.of(link.status(), visit.status()))
        .as("%s is gone", code)
        .containsOnly(404);
    softly
        .assertThat(history.status() == 404 ? "deleted" : latest.path("action").asText())
        .as("the last change of %s", code)
        .isEqualTo("deleted");
    softly
        .assertThat(
            !made.acknowledged()
                || changes.endangered.contains(code)
                || changes.endangered.contains(made.campaign()))
        .as("%s was not lost", code)
        .isTrue();
  }

  private void checkLists() {
    expectListed("q=mixed", _link -> true);
    var used = new ArrayList<String>();
    for (String tag : MixedChanges.TAGS) {
      if (expectListed(
              "tag=" + tag,
              link -> link.get("tags").valueStream().anyMatch(each -> each.asText().equals(tag)))
          > 0) {
        used.add(tag);
      }
    }
    softly
        .assertThat(all("/tags?", "tags").stream().map(JsonNode::asText))
        .as("tags")
        .containsExactlyElementsOf(used);
  }

  private void checkCampaigns() {
    List<String> listed =
        all("/campaigns?", "campaigns").stream()
            .map(campaign -> campaign.get("name").asText())
            .toList();
    changes.made.stream()
        .collect(groupingBy(Made::campaign))
        .forEach(
            (name, made) -> {
              int links =
                  expectListed(
                      "campaign=" + name, link -> link.path("campaign").asText().equals(name));
              Reply campaign = app.api("GET", "/campaigns/" + name);
              softly
                  .assertThat(listed.contains(name))
                  .as("campaign %s is listed if it exists", name)
                  .isEqualTo(campaign.status() == 200);
              if (links > 0) {
                softly
                    .assertThat(campaign.status())
                    .as("campaign %s has links", name)
                    .isEqualTo(200);
              }
              if (campaign.status() == 200) {
                checkTotals(name, made, campaign.json());
              }
            });
  }

  /**
   * A campaign that was deleted has lost its earlier figures. A create that ended in 503 may have
   * been counted.
   */
  private void checkTotals(String name, List<Made> made, JsonNode totals) {
    boolean whole = name.equals(MixedChanges.LASTING);
    long clicks = made.stream().mapToLong(link -> link.redirects().get()).sum();
    long clicked = made.stream().filter(link -> link.redirects().get() > 0).count();
    long acknowledged = made.stream().filter(Made::acknowledged).count();
    softly
        .assertThat(totals.get("clicks").asLong())
        .as("clicks of %s", name)
        .isBetween(whole ? clicks : 0, clicks);
    softly
        .assertThat(totals.get("linksClicked").asLong())
        .as("clicked links of %s", name)
        .isBetween(whole ? clicked : 0, clicked);
    softly
        .assertThat(totals.get("links").asLong())
        .as("links of %s", name)
        .isBetween(
            Math.max(whole ? acknowledged : 0, totals.get("linksClicked").asLong()),
            (long) made.size());
  }

  /** Gives the number of live links that belong in the list. */
  private int expectListed(String filter, Predicate<JsonNode> belongs) {
    List<String> wanted =
        live.values().stream().filter(belongs).map(AgreementChecker::version).toList();
    softly
        .assertThat(
            all("/links?limit=1000&" + filter, "links").stream().map(AgreementChecker::version))
        .as(filter)
        .containsExactlyInAnyOrderElementsOf(wanted);
    return wanted.size();
  }

  private static String version(JsonNode link) {
    return link.get("code").asText() + "@" + link.get("revision");
  }

  private List<JsonNode> all(String path, String field) {
    var items = new ArrayList<JsonNode>();
    String cursor = null;
    do {
      Reply page = app.api("GET", path + (cursor == null ? "" : "&cursor=" + cursor)).expect(200);
      page.json().get(field).forEach(items::add);
      cursor = page.text("next");
    } while (cursor != null);
    return items;
  }
}
