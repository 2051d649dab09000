package dev.linklet.statistics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.linklet.platform.table.Item;
import dev.linklet.platform.text.Digests;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;

/** Stores the counts of some traffic in the items that release 2.0 kept them in. */
final class SecondRelease {
  private SecondRelease() {}

  static void count(Traffic traffic, Service service) {
    traffic.links.forEach(
        link ->
            service.store(
                item("day#" + day(link.time()) + "#0", "created#" + link.id())
                    .with(
                        "created",
                        List.of(
                            Map.of(
                                "id",
                                link.id(),
                                "code",
                                link.code(),
                                "url",
                                link.url(),
                                "at",
                                link.time())))));
    traffic.clicks.stream()
        .collect(groupingBy(Traffic.Click::link))
        .forEach(
            (link, clicks) -> {
              storeTallies(service, link.id(), digest(link.url()), clicks);
              Traffic.people(clicks)
                  .collect(groupingBy(click -> day(click.time())))
                  .forEach(
                      (day, ofDay) -> {
                        Item item =
                            item(
                                    "day#" + day + "#1",
                                    "link#" + link.id() + "#" + digest(link.url()))
                                .with("id", link.id())
                                .with("code", link.code())
                                .with("url", link.url());
                        Traffic.tally(ofDay.stream(), click -> "n:" + quarter(click) % 96)
                            .forEach(item::with);
                        service.store(item);
                      });
            });
    service.items().stream()
        .filter(item -> item.sortKey().equals("campaign"))
        .forEach(campaign -> storeCampaign(traffic, service, campaign));
    service.forgetMigrations();
  }

  private static void storeCampaign(Traffic traffic, Service service, Item campaign) {
    Predicate<Traffic.Made> inIt =
        link -> campaign.text("pk").equals("campaign#" + link.campaign());
    List<Traffic.Click> clicks =
        traffic.clicks.stream().filter(click -> inIt.test(click.link())).toList();
    storeTallies(
        service,
        UUID.nameUUIDFromBytes((campaign.id("id") + "#7").getBytes(UTF_8)),
        digest(""),
        clicks);
    service.store(
        item("members#" + campaign.id("id") + "#0", "writer#0")
            .with(
                "made",
                traffic.links.stream().filter(inIt).map(traffic.links::indexOf).collect(toSet()))
            .with(
                "clicked",
                Traffic.people(clicks)
                    .map(click -> traffic.links.indexOf(click.link()))
                    .collect(toSet())));
  }

  private static void storeTallies(
      Service service, UUID id, String digest, List<Traffic.Click> clicks) {
    clicks.stream()
        .collect(groupingBy(SecondRelease::quarter))
        .forEach(
            (quarter, ofQuarter) -> {
              List<Traffic.Click> people = Traffic.people(ofQuarter).toList();
              service.store(
                  timed(item("clicks#" + id, "%09d#%s".formatted(quarter, digest)), people)
                      .with("quarter", quarter)
                      .with(
                          "ledger",
                          ofQuarter.stream()
                              .map(click -> Reply.parse(click.line()))
                              .map(
                                  line ->
                                      line.get("writer").asText()
                                          + ":"
                                          + line.get("n")
                                          + "-"
                                          + line.get("n"))
                              .collect(joining(" ")))
                      .with("clicks", people.size())
                      .with("botClicks", ofQuarter.size() - people.size())
                      .with("referrers", Traffic.tally(people.stream(), Traffic.Click::referrer)));
            });
    List<Traffic.Click> people = Traffic.people(clicks).toList();
    if (!people.isEmpty()) {
      service.store(timed(item("clicks#" + id, "total"), people).with("n:folded", people.size()));
    }
  }

  private static Item timed(Item item, List<Traffic.Click> people) {
    return people.isEmpty()
        ? item
        : item.with("first", people.get(0).time())
            .with("last", people.get(people.size() - 1).time());
  }

  static Item item(String partition, String sort) {
    return Item.empty().with("pk", partition).with("sk", sort).with("v", 1);
  }

  static String digest(String url) {
    return Digests.sha256Hex(url).substring(0, 8);
  }

  private static long quarter(Traffic.Click click) {
    return click.time().getEpochSecond() / 900;
  }

  private static LocalDate day(Instant time) {
    return LocalDate.ofInstant(time, ZoneOffset.UTC);
  }
}
