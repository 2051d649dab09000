package dev.linklet.features.shlink;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.json.Range;
import dev.linklet.core.option.Edit;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.core.option.LinkType;
import dev.linklet.core.option.Tags;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields that Shlink's create and edit share. A null component was not sent. */
record ShortUrlEdit(
    @Nullable Edit<String> longUrl,
    @Nullable Edit<Instant> validSince,
    @Nullable Edit<Instant> validUntil,
    @Range(min = 1, max = LinkOptions.MOST_VISITS) @Nullable Edit<Integer> maxVisits,
    @Nullable Edit<List<String>> tags,
    @Nullable Edit<String> title,
    @Nullable Boolean forwardQuery) {

  /**
   * With no end a link is permanent. It is direct, and it forwards queries unless told otherwise.
   */
  LinkPatch forCreate() {
    return labels()
        .withEdit(LinkPatch.URL, longUrl)
        .withEdit(LinkPatch.STARTS_AT, validSince)
        .withEdit(LinkPatch.EXPIRES_AT, validUntil)
        .withEdit(LinkPatch.MAX_VISITS, maxVisits)
        .with(LinkPatch.TYPE, type(validUntil == null ? null : validUntil.value()))
        .with(LinkPatch.FORWARD_QUERY, requireNonNullElse(forwardQuery, true))
        .with(LinkPatch.DIRECT, true);
  }

  boolean setsLimit() {
    return maxVisits != null && maxVisits.value() != null;
  }

  /** Clients send a whole form back, so what still reads as it was shown is left alone. */
  LinkPatch forEdit(LinkOptions current) {
    Integer limit = ShortUrl.maxVisits(current);
    Edit<Instant> end = changed(validUntil, current.expiresAt());
    LinkPatch patch =
        labels()
            .withEdit(LinkPatch.URL, longUrl == null || longUrl.value() == null ? null : longUrl)
            .withEdit(LinkPatch.STARTS_AT, changed(validSince, current.startsAt()))
            .withEdit(LinkPatch.EXPIRES_AT, end)
            .withEdit(
                LinkPatch.FORWARD_QUERY, forwardQuery == null ? null : new Edit<>(forwardQuery));
    Instant newEnd = end == null ? current.expiresAt() : end.value();
    Integer newLimit = maxVisits == null ? limit : maxVisits.value();
    boolean staysOnce =
        current.type() == LinkType.ONCE && newEnd != null && Objects.equals(newLimit, limit);
    return staysOnce
        ? patch
        : patch.with(LinkPatch.TYPE, type(newEnd)).with(LinkPatch.MAX_VISITS, newLimit);
  }

  /** Whether an earlier link is all that these fields ask for. */
  boolean describes(LinkOptions found) {
    return changed(validSince, found.startsAt()) == null
        && changed(validUntil, found.expiresAt()) == null
        && (tags == null
            || tags.value() == null
            || Set.copyOf(Tags.clean(tags.value())).equals(Set.copyOf(found.tags())));
  }

  /** Extensions send a page's whole title. */
  private LinkPatch labels() {
    Edit<String> fitting =
        title == null || title.value() == null
            ? title
            : new Edit<>(Values.cut(title.value().strip(), LinkOptions.LONGEST_TITLE));
    return LinkPatch.EMPTY.withEdit(LinkPatch.TAGS, tags).withEdit(LinkPatch.TITLE, fitting);
  }

  private static LinkType type(@Nullable Instant end) {
    return end == null ? LinkType.PERMANENT : LinkType.NORMAL;
  }

  private static @Nullable Edit<Instant> changed(
      @Nullable Edit<Instant> sent, @Nullable Instant current) {
    return sent == null || Objects.equals(ShortUrl.time(sent.value()), ShortUrl.time(current))
        ? null
        : sent;
  }
}
