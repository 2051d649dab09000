package dev.linklet.insights.shlink;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.features.shlink.ShortUrl;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A redirect as Shlink's API shows it. What the click files do not keep is empty or null. */
record Visit(
    String referer,
    @Nullable String date,
    String userAgent,
    @Nullable Location visitLocation,
    boolean potentialBot,
    @Nullable String visitedUrl,
    @Nullable String redirectUrl) {
  /** What the files have of it. */
  record Row(Instant time, boolean bot, @Nullable String referrer, @Nullable String country) {}

  record Location(
      String countryCode,
      String countryName,
      String regionName,
      String cityName,
      String timezone) {}

  static Visit of(Row row) {
    String country = row.country();
    return new Visit(
        requireNonNullElse(row.referrer(), ""),
        ShortUrl.time(row.time()),
        "",
        country == null
            ? null
            : new Location(
                country, new Locale("", country).getDisplayCountry(Locale.ENGLISH), "", "", ""),
        row.bot(),
        null,
        null);
  }
}
