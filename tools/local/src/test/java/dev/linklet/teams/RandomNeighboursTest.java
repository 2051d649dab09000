package dev.linklet.teams;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Two workspaces do random things with the same names. Each gets the answers that it would get
 * alone.
 */
@Tag("long")
class RandomNeighboursTest {
  private static final int STEPS = 150;
  private static final List<String> QUESTIONS =
      List.of(
          "/links",
          "/links?tag=t0",
          "/links?campaign=c0",
          "/links?externalId=e1",
          "/links?status=deleted",
          "/tags",
          "/campaigns",
          "/campaigns/c0",
          "/campaigns/c1/stats",
          "/search?q=example&sort=clicks",
          "/reports/daily?format=csv",
          "/insights?groupBy=campaign,tag,referrer,targetHost,owner",
          "/events",
          "/keys",
          "/members",
          "/audit");

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void aNeighbourChangesNoAnswer(long seed) throws Exception {
    Map<String, List<String>> together = play(seed, Set.of("default", "sales"));

    for (String name : together.keySet()) {
      assertThat(together.get(name)).containsExactlyElementsOf(play(seed, Set.of(name)).get(name));
    }
  }

  /** The answers that each of these workspaces gets. */
  private static Map<String, List<String>> play(long seed, Set<String> playing) throws Exception {
    try (var service = new Service()) {
      Map<String, Instance> admins =
          Map.of("default", service.withKey("admin"), "sales", service.workspace("sales"));
      Map<String, List<String>> answers =
          playing.stream().collect(toMap(name -> name, _name -> new ArrayList<>()));
      var random = new Random(seed);
      for (int step = 0; step < STEPS; step++) {
        service.clock.advance(Duration.ofSeconds(1));
        String name = random.nextBoolean() ? "default" : "sales";
        var choices = new Random(random.nextLong());
        if (playing.contains(name)) {
          answers.get(name).add(plain(act(admins.get(name), name, choices)));
        }
      }
      service.countClicks();
      for (String name : playing) {
        QUESTIONS.forEach(
            path -> answers.get(name).add(path + plain(admins.get(name).api("GET", path))));
      }
      return answers;
    }
  }

  private static Reply act(Instance admin, String name, Random random) {
    String own = name + random.nextInt(6);
    String any =
        (random.nextInt(3) > 0 ? name : name.equals("sales") ? "default" : "sales")
            + random.nextInt(6);
    String campaign = "c" + random.nextInt(2);
    String tag = "t" + random.nextInt(2);
    return switch (random.nextInt(13)) {
      case 0, 1, 2 ->
          admin.create(
              "url",
              "https://example.com/" + own,
              "code",
              own,
              "campaign",
              campaign,
              "tags",
              List.of(tag),
              "externalId",
              "e" + random.nextInt(4));
      case 3, 4 -> admin.visit(own, "referer", "https://" + name + ".example/");
      case 5 -> admin.api("PATCH", "/links/" + any, "title", tag);
      case 6 ->
          admin.api("DELETE", "/links/" + any + (random.nextInt(3) == 0 ? "?erase=true" : ""));
      case 7 -> admin.api("POST", "/links/" + any + "/restore");
      case 8 -> admin.api("GET", "/links/" + any + "/history");
      case 9 ->
          admin.api(
              "POST",
              "/bulk",
              "filter",
              Map.of("campaign", campaign),
              "change",
              Map.of("addTags", List.of(tag)),
              "dryRun",
              random.nextBoolean());
      case 10 ->
          admin.api(
              "PUT",
              "/campaigns/" + campaign,
              "recipe",
              Map.of("url", "https://example.com/" + name));
      case 11 -> admin.api("POST", "/members", "email", tag + "@example.com", "role", "read");
      default -> admin.send("DELETE", "/rest/v3/short-urls/" + any, null);
    };
  }

  /** Without random ids, and with no regard to the order of what is done side by side. */
  private static String plain(Reply reply) {
    String body =
        reply.body().replaceAll("\\p{XDigit}{8}-[\\p{XDigit}-]{27}|\\b\\p{XDigit}{16,32}\\b", "ID");
    return reply.status()
        + " "
        + Stream.of(body.split("[{}\\[\\]\\n]")).sorted().collect(joining("|"));
  }
}
