package dev.linklet.cli.imports.shlink;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.NewLink;
import dev.linklet.contract.shlink.RedirectRule;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A short URL as Shlink's API lists it. Members that only some versions send may be null.
 *
 * @param domain null for Shlink's default domain
 * @param visitsCount what versions before {@code visitsSummary} send
 * @param deviceLongUrls what version 3 has in place of redirect rules
 */
record ShlinkLink(
    String shortCode,
    String shortUrl,
    String longUrl,
    String dateCreated,
    Meta meta,
    @Nullable String domain,
    @Nullable String title,
    @Nullable List<String> tags,
    @Nullable Boolean forwardQuery,
    @Nullable Visits visitsSummary,
    @Nullable Integer visitsCount,
    @Nullable Boolean hasRedirectRules,
    @Nullable Map<String, @Nullable String> deviceLongUrls) {
  record Meta(
      @Nullable String validSince, @Nullable String validUntil, @Nullable Integer maxVisits) {}

  record Visits(int total, int nonBots) {}

  ShlinkLink {
    Stream.of(shortCode, shortUrl, longUrl, meta).forEach(Objects::requireNonNull);
    dateCreated = OffsetDateTime.parse(dateCreated).format(DateTimeFormatter.ISO_OFFSET_DATE_TIME);
  }

  /** In the server's own offset. */
  OffsetDateTime created() {
    return OffsetDateTime.parse(dateCreated);
  }

  List<RedirectRule> deviceRules() {
    return deviceLongUrls == null
        ? List.of()
        : deviceLongUrls.entrySet().stream()
            .flatMap(
                device ->
                    Stream.ofNullable(device.getValue())
                        .map(url -> RedirectRule.forDevice(device.getKey(), url)))
            .toList();
  }

  /** The link's values but for its domain, named as in {@link NewLink}. */
  ObjectNode fields() {
    int allVisits =
        visitsSummary == null ? requireNonNullElse(visitsCount, 0) : visitsSummary.total();
    ObjectNode link =
        JsonNodeFactory.instance
            .objectNode()
            .put("url", longUrl)
            .put("code", shortCode)
            .put("title", title)
            .put("direct", true)
            .put("createdAt", dateCreated)
            .put("type", meta.validUntil() == null ? "permanent" : "normal")
            .put("startsAt", meta.validSince())
            .put("expiresAt", meta.validUntil())
            .put("forwardQuery", requireNonNullElse(forwardQuery, true))
            .put("clicks", visitsSummary == null ? allVisits : visitsSummary.nonBots());
    if (tags != null) {
      link.set("tags", ApiJson.tree(tags));
    }
    if (meta.maxVisits() != null) {
      // In Shlink, bots spend visits too.
      link.put("maxVisits", meta.maxVisits()).put("visits", Math.min(allVisits, meta.maxVisits()));
    }
    return link.removeNulls();
  }
}
