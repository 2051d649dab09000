package dev.linklet.statistics;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Random links and visits, and the plain tally that every answer must equal. */
final class Traffic {
  static final List<String> ZONES =
      List.of("UTC", "Asia/Kathmandu", "America/St_Johns", "Europe/Berlin", "Australia/Lord_Howe");
  private static final String RANGE = "?from=2030-10-01&to=2030-11-30&tz=";

  record Made(UUID id, String code, String url, String campaign, List<String> tags, Instant time) {}

  record Click(
      Made link, Instant time, boolean person, String referrer, String address, String line) {}

  final List<Made> links = new ArrayList<>();
  final List<Click> clicks = new ArrayList<>();

  private final Service service;
  private final Random random;

  /**
   * The clocks change on 6 October in Lord Howe, on 27 October in Berlin, and on 3 November in St
   * John's.
   */
  Traffic(Service service, Random random) {
    this.service = service;
    this.random = random;
    service.clock.set("2030-10-04T00:00:00Z");
  }

  void run(int steps) {
    for (int step = 0; step < steps; step++) {
      service.clock.advance(Duration.ofSeconds(random.nextInt(step % 15 == 0 ? 500_000 : 6000)));
      if (links.size() < 2 || random.nextInt(25) == 0) {
        make();
      } else {
        click(links.get(random.nextInt(links.size())));
      }
    }
  }

  private void make() {
    String url =
        "https://host"
            + random.nextInt(3)
            + ".example/"
            + links.size()
            + List.of("", "?utm_source=sms", "?utm_source=mail").get(random.nextInt(3));
    List<String> tags = Stream.of("a", "b").filter(_tag -> random.nextBoolean()).toList();
    String campaign = links.size() % 3 == 2 ? null : "c" + links.size() % 3;
    Reply link =
        service
            .first
            .create("url", url, "type", "permanent", "campaign", campaign, "tags", tags)
            .expect(201);
    links.add(
        new Made(
            UUID.fromString(link.text("id")),
            link.text("code"),
            url,
            campaign,
            tags,
            service.clock.instant()));
  }

  private void click(Made link) {
    boolean person = random.nextInt(6) > 0;
    String referrer = "r" + random.nextInt(3) + ".example";
    String address = "192.0.2." + random.nextInt(4);
    service
        .either(random.nextInt())
        .visit(
            link.code(),
            "test-address",
            address,
            "user-agent",
            person ? Instance.BROWSER : "Slackbot",
            "referer",
            "https://" + referrer + "/")
        .expect(302);
    String line =
        service.log.stream()
            .filter(each -> each.contains("\"visit\""))
            .reduce((_earlier, later) -> later)
            .orElseThrow();
    clicks.add(new Click(link, service.clock.instant(), person, referrer, address, line));
  }

  void assertAnswers(Instance app) {
    for (Made link : links) {
      List<Click> own = clicks.stream().filter(click -> click.link().equals(link)).toList();
      List<String> times = people(own).map(click -> click.time().toString()).toList();
      Reply total = app.api("GET", "/links/" + link.code());
      assertThat(
              Arrays.asList(
                  total.json().get("clicks").asText(),
                  total.text("firstClickAt"),
                  total.text("lastClickAt")))
          .containsExactly(
              "" + times.size(),
              times.isEmpty() ? null : times.get(0),
              times.isEmpty() ? null : times.get(times.size() - 1));
      assertStats(app, "/links/" + link.code(), own);
    }
    for (String campaign : List.of("c0", "c1")) {
      List<Click> own =
          clicks.stream().filter(click -> campaign.equals(click.link().campaign())).toList();
      assertThat(app.api("GET", "/campaigns/" + campaign).body())
          .contains(
              "\"links\":%s,\"linksClicked\":%s,\"clicks\":%s,"
                  .formatted(
                      links.stream().filter(link -> campaign.equals(link.campaign())).count(),
                      people(own).map(Click::link).distinct().count(),
                      people(own).count()));
      assertStats(app, "/campaigns/" + campaign, own);
    }
    for (int n = 0; n < 6; n++) {
      assertReport(
          app,
          n % 2 == 0
              ? clicks.get(random.nextInt(clicks.size())).time()
              : links.get(random.nextInt(links.size())).time());
    }
  }

  private void assertStats(Instance app, String path, List<Click> own) {
    ZoneId zone = anyZone();
    JsonNode stats = app.api("GET", path + "/stats" + RANGE + zone).expect(200).json();
    assertThat(
            counts(
                stats.get("days").valueStream().filter(day -> day.get("clicks").asLong() > 0),
                "date"))
        .isEqualTo(tally(people(own), click -> LocalDate.ofInstant(click.time(), zone).toString()));
    assertThat(
            stats
                .get("referrers")
                .propertyStream()
                .collect(toMap(Map.Entry::getKey, row -> row.getValue().asLong())))
        .isEqualTo(tally(people(own), Click::referrer));
    assertThat(stats.get("botClicks").asLong()).isEqualTo(own.size() - people(own).count());
  }

  private void assertReport(Instance app, Instant time) {
    ZoneId zone = anyZone();
    LocalDate date = LocalDate.ofInstant(time, zone);
    List<Made> made =
        links.stream().filter(link -> LocalDate.ofInstant(link.time(), zone).equals(date)).toList();
    List<Click> own =
        people(clicks)
            .filter(click -> LocalDate.ofInstant(click.time(), zone).equals(date))
            .toList();
    var byUrl = new HashMap<>(tally(own.stream(), click -> click.link().url()));
    made.forEach(link -> byUrl.putIfAbsent(link.url(), 0L));

    JsonNode report =
        app.api("GET", "/reports/daily?date=" + date + "&tz=" + zone).expect(200).json();
    assertThat(List.of(report.get("created").asInt(), report.get("clicks").asInt()))
        .containsExactly(made.size(), own.size());
    assertThat(counts(report.get("links").valueStream(), "url")).isEqualTo(byUrl);
    assertThat(counts(report.get("domains").valueStream(), "domain"))
        .isEqualTo(
            byUrl.entrySet().stream()
                .collect(
                    toMap(
                        row -> URI.create(row.getKey()).getHost(),
                        Map.Entry::getValue,
                        Long::sum)));
  }

  private ZoneId anyZone() {
    return ZoneId.of(ZONES.get(random.nextInt(ZONES.size())));
  }

  static Stream<Click> people(List<Click> clicks) {
    return clicks.stream().filter(Click::person);
  }

  static Map<String, Long> tally(Stream<Click> clicks, Function<Click, String> name) {
    return clicks.collect(groupingBy(name, Collectors.counting()));
  }

  private static Map<String, Long> counts(Stream<JsonNode> rows, String name) {
    return rows.collect(toMap(row -> row.get(name).asText(), row -> row.get("clicks").asLong()));
  }
}
