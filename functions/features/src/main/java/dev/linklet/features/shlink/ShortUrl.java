package dev.linklet.features.shlink;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.core.link.ClickTotal;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.LinkDetails;
import dev.linklet.core.option.LinkOptions;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A link as Shlink's API shows it. */
public record ShortUrl(
    String shortCode,
    String shortUrl,
    String longUrl,
    @Nullable String dateCreated,
    Visits visitsSummary,
    long visitsCount,
    List<String> tags,
    Meta meta,
    @Nullable String domain,
    @Nullable String title,
    boolean crawlable,
    boolean forwardQuery,
    boolean hasRedirectRules) {
  /** Some clients read no other spelling. */
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ssxxx", Locale.ROOT).withZone(ZoneOffset.UTC);

  /** A link's own total holds only people's clicks. */
  public record Visits(long total, long nonBots, long bots) {}

  /** When it opens, and how often. */
  public record Meta(
      @Nullable String validSince, @Nullable String validUntil, @Nullable Integer maxVisits) {}

  public static ShortUrl of(LinkDetails details) {
    Link link = details.link();
    LinkOptions options = link.options();
    // Clients compare the total with the limit, and spent visits are current where clicks lag.
    long clicks =
        Math.max(link.visits(), requireNonNullElse(details.clicks(), ClickTotal.NONE).clicks());
    return new ShortUrl(
        link.address().code().text(),
        details.shortUrl(),
        options.target().text(),
        time(link.createdAt()),
        new Visits(clicks, clicks, 0),
        clicks,
        options.tags(),
        new Meta(time(options.startsAt()), time(options.expiresAt()), maxVisits(options)),
        link.address().domain(),
        options.title(),
        true,
        options.forwardQuery(),
        !options.rules().isEmpty());
  }

  static @Nullable Integer maxVisits(LinkOptions options) {
    return options.visitLimit().isPresent() ? options.visitLimit().getAsInt() : null;
  }

  public static @Nullable String time(@Nullable Instant time) {
    return time == null ? null : TIME.format(time);
  }
}
