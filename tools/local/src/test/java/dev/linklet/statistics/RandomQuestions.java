package dev.linklet.statistics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import java.net.URI;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Asks {@code /insights} and {@code /events} random questions, and holds the answers against a
 * plain tally.
 */
final class RandomQuestions {
  private static final Map<String, Function<Traffic.Click, List<String>>> VALUES =
      new TreeMap<>(
          Map.of(
              "link", click -> List.of(click.link().id().toString()),
              "campaign", click -> Stream.ofNullable(click.link().campaign()).toList(),
              "tag", click -> click.link().tags(),
              "referrer", click -> List.of(click.referrer()),
              "targetHost", click -> List.of(URI.create(click.link().url()).getHost()),
              "utmSource", click -> Stream.of(click.link().url().split("=", -1)).skip(1).toList()));
  private static final List<String> OF_LINK = List.of("link", "campaign", "tag");
  private static final String NONE = "(none)";

  private final List<Traffic.Click> clicks;
  private final Random random;

  /** An earlier release counted these, so they have no visitor, and no value but their referrer. */
  private final Set<Traffic.Click> tallied;

  /** {@code clicks} has those of the earlier release now, and grows. */
  RandomQuestions(List<Traffic.Click> clicks, Random random) {
    this.clicks = clicks;
    this.random = random;
    this.tallied = Set.copyOf(clicks);
  }

  void ask(Instance app, int questions) {
    for (int n = 0; n < questions; n++) {
      ZoneId zone = ZoneId.of(any(Traffic.ZONES));
      String interval = any(List.of("hour", "day", "week", "month"));
      int length = 1 + random.nextInt(interval.equals("hour") ? 14 : 40);
      LocalDate from =
          LocalDate.ofInstant(any(clicks).time(), zone).minusDays(random.nextInt(length));
      var filter = new TreeMap<String, List<String>>();
      for (int left = random.nextInt(4); left > 0; left--) {
        String dimension = any(List.copyOf(VALUES.keySet()));
        filter.put(
            dimension,
            List.of(any(values(dimension, any(clicks))), any(values(dimension, any(clicks)))));
      }
      var question = new Question(from, length, zone, filter);
      checkInsights(app, question, interval);
      checkEvents(app, question);
    }
  }

  private record Question(
      LocalDate from, int length, ZoneId zone, Map<String, List<String>> filter) {
    String query() {
      return "from=%s&to=%s&tz=%s".formatted(from, from.plusDays(length - 1), zone)
          + filter.keySet().stream()
              .flatMap(name -> filter.get(name).stream().map(value -> "&" + name + "=" + value))
              .collect(joining());
    }

    boolean covers(Traffic.Click click, Predicate<String> dimensions) {
      long day = ChronoUnit.DAYS.between(from, LocalDate.ofInstant(click.time(), zone));
      return day >= 0
          && day < length
          && filter.keySet().stream()
              .filter(dimensions)
              .allMatch(name -> values(name, click).stream().anyMatch(filter.get(name)::contains));
    }
  }

  private List<Traffic.Click> chosen(Question question) {
    boolean talliesCount = OF_LINK.containsAll(question.filter().keySet());
    return clicks.stream()
        .filter(
            click ->
                question.covers(click, _name -> true) && (talliesCount || !tallied.contains(click)))
        .toList();
  }

  private boolean hasTallies(Question question) {
    return tallied.stream()
        .anyMatch(click -> click.person() && question.covers(click, OF_LINK::contains));
  }

  private void checkInsights(Instance app, Question question, String interval) {
    String group = any(List.copyOf(VALUES.keySet()));
    String query = question.query() + "&compare=true&interval=" + interval + "&groupBy=" + group;
    JsonNode answer = app.api("GET", "/insights?" + query).expect(200).json();
    List<Traffic.Click> chosen = chosen(question);
    var before =
        new Question(
            question.from().minusDays(question.length()),
            question.length(),
            question.zone(),
            question.filter());

    assertThat(counts(answer.get("totals"))).as(query).isEqualTo(counts(chosen));
    assertThat(answer.at("/totals/botClicks").asLong())
        .as(query)
        .isEqualTo(chosen.size() - Traffic.people(chosen).count());
    assertThat(counts(answer.get("previous"))).as(query).isEqualTo(counts(chosen(before)));

    var byStart = new TreeMap<Instant, JsonNode>();
    answer
        .get("series")
        .forEach(
            point ->
                byStart.put(OffsetDateTime.parse(point.get("time").asText()).toInstant(), point));
    byStart.forEach(
        (start, point) ->
            assertThat(counts(point))
                .as(query + " at " + start)
                .isEqualTo(
                    counts(
                        chosen.stream()
                            .filter(click -> start.equals(byStart.floorKey(click.time())))
                            .toList())));

    boolean groupHasTallies = OF_LINK.contains(group) || group.equals("referrer");
    var groups = new HashMap<String, List<Traffic.Click>>();
    Traffic.people(chosen)
        .filter(click -> groupHasTallies || !tallied.contains(click))
        .forEach(
            click ->
                values(group, click)
                    .forEach(
                        value ->
                            groups.computeIfAbsent(value, _value -> new ArrayList<>()).add(click)));
    assertThat(
            answer
                .at("/groups/" + group)
                .valueStream()
                .map(row -> row.get("name").asText(NONE) + counts(row)))
        .as(query)
        .containsExactlyInAnyOrderElementsOf(
            groups.keySet().stream().map(name -> name + counts(groups.get(name))).toList());

    boolean ofLinks = OF_LINK.containsAll(question.filter().keySet());
    assertThat(answer.get("partial").asBoolean())
        .as(query)
        .isEqualTo(
            (!(ofLinks && groupHasTallies) && hasTallies(question))
                || (!ofLinks && hasTallies(before)));
  }

  private void checkEvents(Instance app, Question question) {
    var listed = new ArrayList<String>();
    String cursor = "";
    while (cursor != null) {
      Reply page = app.api("GET", "/events?limit=17&" + question.query() + cursor).expect(200);
      page.json()
          .get("events")
          .forEach(
              event ->
                  listed.add(
                      event.get("time").asText()
                          + event.get("code").asText()
                          + event.get("referrer").asText()));
      assertThat(page.json().get("partial").asBoolean()).isEqualTo(hasTallies(question));
      cursor = page.text("next") == null ? null : "&cursor=" + page.text("next");
    }
    assertThat(listed)
        .as(question.query())
        .containsExactlyElementsOf(
            Traffic.people(chosen(question))
                .filter(click -> !tallied.contains(click))
                .map(click -> click.time() + click.link().code() + click.referrer())
                .toList());
  }

  private static List<String> values(String dimension, Traffic.Click click) {
    List<String> values = VALUES.get(dimension).apply(click);
    return values.isEmpty() ? List.of(NONE) : values;
  }

  /** Clicks and visitors. */
  private List<Long> counts(List<Traffic.Click> some) {
    return List.of(
        Traffic.people(some).count(),
        Traffic.people(some)
            .filter(click -> !tallied.contains(click))
            .map(click -> click.address() + click.time().truncatedTo(ChronoUnit.DAYS))
            .distinct()
            .count());
  }

  private static List<Long> counts(JsonNode row) {
    return List.of(row.get("clicks").asLong(), row.get("visitors").asLong());
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
