package dev.linklet.features.shlink;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.linklet.core.code.Domains;
import dev.linklet.core.link.Link;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.Tags;
import dev.linklet.features.links.find.LinkFilter;
import dev.linklet.platform.fault.Refusal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The query of Shlink's list. */
record ShortUrlQuery(
    @JsonUnwrapped Paging paging,
    @Nullable String searchTerm,
    @Nullable List<String> tags,
    @Nullable Mode tagsMode,
    @Nullable List<String> excludeTags,
    @Nullable Mode excludeTagsMode,
    @Nullable String orderBy,
    @Nullable Instant startDate,
    @Nullable Instant endDate,
    boolean excludeMaxVisitsReached,
    boolean excludePastValidUntil,
    @Nullable String domain,
    @Nullable String apiKeyName) {
  private static final int DEFAULT_SIZE = 10;

  /** How many of the tags a link must have. Any is the default. */
  enum Mode {
    ANY,
    ALL
  }

  NumberedPages.Command toCommand(Domains domains, Instant now) {
    ShlinkFields.refuseIfSent("apiKeyName", apiKeyName);
    if (orderBy != null && !orderBy.equalsIgnoreCase("dateCreated-DESC")) {
      throw Refusal.invalid(
          "orderBy", "can only be dateCreated-DESC, because Linklet lists links newest first");
    }
    List<String> wanted = requireNonNullElse(tags, List.of());
    String needed =
        wanted.size() == 1 || (tagsMode == Mode.ALL && !wanted.isEmpty()) ? wanted.get(0) : null;
    LinkFilter.OnDomain on =
        domain == null
            ? null
            : new LinkFilter.OnDomain(domain.equals("DEFAULT") ? null : domains.named(domain));
    // Times are shown in whole seconds, and the range includes its end.
    Instant until = endDate == null ? null : endDate.truncatedTo(ChronoUnit.SECONDS).plusSeconds(1);
    return new NumberedPages.Command(
        new LinkFilter(searchTerm, needed, null, null, null, null, null, null, null, on, null),
        link -> admits(link, now),
        startDate,
        until,
        paging.number(),
        paging.size(DEFAULT_SIZE));
  }

  private boolean admits(Link link, Instant now) {
    LinkOptions options = link.options();
    return canBeListed(options)
        && (tags == null || tags.isEmpty() || has(options, tags, tagsMode))
        && (excludeTags == null
            || excludeTags.isEmpty()
            || !has(options, excludeTags, excludeTagsMode))
        && !(excludeMaxVisitsReached
            && link.visits() >= options.visitLimit().orElse(Integer.MAX_VALUE))
        && !(excludePastValidUntil
            && options.expiresAt() != null
            && !now.isBefore(options.expiresAt()));
  }

  /** Shlink has no word for a password or a disabled link, so a copy of one would be open. */
  private static boolean canBeListed(LinkOptions options) {
    return options.password() == null && !options.disabled();
  }

  private static boolean has(LinkOptions options, List<String> names, @Nullable Mode mode) {
    Predicate<String> present = name -> Tags.find(options.tags(), name).isPresent();
    return mode == Mode.ALL ? names.stream().allMatch(present) : names.stream().anyMatch(present);
  }
}
