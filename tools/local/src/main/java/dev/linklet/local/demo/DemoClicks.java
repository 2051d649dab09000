package dev.linklet.local.demo;

import static java.util.Objects.requireNonNull;

import dev.linklet.contract.link.LinkResponse;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.Code;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.event.EventLog;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.link.Serial;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Random;

/** Made-up visits, the same for the same day. */
final class DemoClicks {
  private static final List<String> COUNTRIES =
      List.of("US", "DE", "GB", "IN", "FR", "BR", "NL", "JP", "CA", "ES", "SE", "AU");
  private static final List<String> REFERRERS =
      List.of(
          "",
          "mail.example.com",
          "social.example",
          "news.example.org",
          "search.example",
          "forum.example.net");
  private static final List<String> AGENTS =
      List.of(
          "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like"
              + " Gecko) Version/18.1 Mobile/15E148 Safari/604.1",
          "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko)"
              + " Chrome/140.0.0.0 Mobile Safari/537.36",
          "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko)"
              + " Chrome/140.0.0.0 Safari/537.36",
          "Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:140.0) Gecko/20100101 Firefox/140.0",
          "Slackbot-LinkExpanding 1.0",
          "Mozilla/5.0 (iPad; CPU OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)"
              + " Version/18.1 Mobile/15E148 Safari/604.1");

  private final Random random = new Random(1);
  private final EventLog log;
  private final Instant now;
  private long number;

  DemoClicks(EventLog log, Instant now) {
    this.log = log;
    this.now = now;
  }

  void write(DemoLinks.Plan plan, LinkResponse link) {
    for (int day = 0; day <= plan.age(); day++) {
      Instant midnight = link.createdAt().plus(Duration.ofDays(day));
      boolean weekend = midnight.atZone(ZoneOffset.UTC).getDayOfWeek().getValue() > 5;
      double trend = plan.lasting() ? 1 + day / 90.0 : 1 / Math.pow(1 + day, 1.2);
      int clicks =
          (int) (plan.clicksADay() * trend * (weekend ? 0.6 : 1) * random.nextDouble(0.8, 1.2));
      for (int click = 0; click < clicks; click++) {
        // Most come around noon, and some people click twice.
        Instant time = midnight.plusSeconds(random.nextInt(43_200) + random.nextInt(43_200));
        long person = Objects.hash(plan.code(), midnight, random.nextInt(2 * clicks));
        if (time.isBefore(now)) {
          log.write(visit(plan, link, time, new Random(person)));
        }
      }
    }
  }

  private LinkEvent visit(DemoLinks.Plan plan, LinkResponse link, Instant time, Random person) {
    String visitor = HexFormat.of().toHexDigits(person.nextLong());
    boolean metRule = plan.isSplit() && person.nextBoolean();
    String url = metRule ? requireNonNull(link.rules().get(0).url()) : link.url();
    String referrer =
        plan.medium().matches("sms|print|audio") ? "" : mostlyEarly(REFERRERS, person);
    return new LinkEvent.Visited(
        time,
        new LinkEvent.Subject(
            link.id(),
            Workspace.DEFAULT,
            LinkAddress.of(new Code(link.code())),
            false,
            url,
            null,
            null),
        new Serial("demo", ++number),
        new LinkEvent.Source(
            referrer.isEmpty() ? null : referrer,
            mostlyEarly(AGENTS, person),
            mostlyEarly(COUNTRIES, person),
            visitor,
            referrer.isEmpty() && person.nextInt(3) == 0,
            false,
            false),
        metRule ? DemoLinks.SPLIT_RULE : null,
        false);
  }

  private static String mostlyEarly(List<String> choices, Random person) {
    return choices.get(person.nextInt(person.nextInt(choices.size()) + 1));
  }
}
