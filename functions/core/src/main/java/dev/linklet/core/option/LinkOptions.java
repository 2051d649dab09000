package dev.linklet.core.option;

import dev.linklet.core.code.Code;
import dev.linklet.core.rule.Rule;
import dev.linklet.core.rule.Rules;
import dev.linklet.core.target.Target;
import dev.linklet.core.target.Utm;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Labels;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one list of what a link's owner chooses and may edit. A test holds all that must follow it to
 * it.
 */
public record LinkOptions(
    Target target,
    LinkType type,
    @Nullable Instant startsAt,
    @Nullable Instant expiresAt,
    @Nullable Integer maxVisits,
    @Nullable PasswordHash password,
    boolean confirm,
    boolean direct,
    boolean forwardQuery,
    @Nullable String title,
    List<String> tags,
    boolean disabled,
    Rules rules,
    @Nullable Target expiredUrl,
    @Nullable Card card,
    boolean forwardPath,
    RedirectStatus redirectStatus) {
  public static final int MOST_VISITS = 1_000_000_000;
  public static final int LONGEST_TITLE = 512;
  private static final int LONGEST_TARGETS = 32_000;

  public LinkOptions {
    if (maxVisits != null && (maxVisits < 1 || maxVisits > MOST_VISITS)) {
      throw Refusal.invalid("maxVisits", "must be a whole number from 1 to " + MOST_VISITS);
    }
    if ((type == LinkType.PERMANENT) != (expiresAt == null)) {
      throw new IllegalArgumentException("Exactly the permanent links have no expiry");
    }
    if (type == LinkType.ONCE && maxVisits != null) {
      throw Refusal.invalid(
          "maxVisits", "does not go with a once link; leave it out or use type normal");
    }
    if (startsAt != null && expiresAt != null && !startsAt.isBefore(expiresAt)) {
      throw Refusal.invalid(
          "startsAt",
          "must come before the link's expiry, "
              + expiresAt
              + "; send a later expiresAt or a longer ttl");
    }
    if (!rules.isEmpty()
        && targets(target, rules, expiredUrl).stream().mapToInt(each -> each.text().length()).sum()
            > LONGEST_TARGETS) {
      throw Refusal.invalid(
          "rules", "makes the link's targets longer than 32,000 characters together");
    }
    if (redirectStatus.isPermanent()
        && (type != LinkType.PERMANENT
            || maxVisits != null
            || password != null
            || !rules.isEmpty())) {
      throw Refusal.invalid(
          "redirectStatus",
          "can be "
              + redirectStatus
              + " only on a permanent link with no limit, password or rules, since browsers keep"
              + " such a redirect; use 302");
    }
    title = Labels.clean("title", title, LONGEST_TITLE);
    tags = Tags.clean(tags);
  }

  public boolean differsOnlyInExpiry(LinkOptions other) {
    return type == other.type
        && Objects.equals(startsAt, other.startsAt)
        && other.equals(with(other.expiresAt, title, tags));
  }

  /** Without what only lists show. */
  public LinkOptions withoutLabels() {
    return title == null && tags.isEmpty() ? this : with(expiresAt, null, List.of());
  }

  private LinkOptions with(@Nullable Instant end, @Nullable String heading, List<String> labels) {
    return new LinkOptions(
        target,
        type,
        startsAt,
        end,
        maxVisits,
        password,
        confirm,
        direct,
        forwardQuery,
        heading,
        labels,
        disabled,
        rules,
        expiredUrl,
        card,
        forwardPath,
        redirectStatus);
  }

  /** Refuses a change that could show in none of the targets. */
  LinkOptions with(Utm utm) {
    if (utm.setsAny() && targets().stream().map(Target::text).noneMatch(Utm::suits)) {
      throw Refusal.invalid(
          "utm", "can be set only in a target that starts with https:// or http://");
    }
    UnaryOperator<Target> change = each -> new Target(utm.applyTo(each.text()));
    var changed =
        new Rules(
            rules.list().stream()
                .map(rule -> new Rule(rule.name(), rule.conditions(), change.apply(rule.target())))
                .toList());
    return new LinkOptions(
        change.apply(target),
        type,
        startsAt,
        expiresAt,
        maxVisits,
        password,
        confirm,
        direct,
        forwardQuery,
        title,
        tags,
        disabled,
        changed,
        expiredUrl == null ? null : change.apply(expiredUrl),
        card,
        forwardPath,
        redirectStatus);
  }

  /** Refuses options that a link with this code cannot have. */
  public void requireSuits(Code code) {
    if (forwardPath && code.text().contains("/")) {
      throw Refusal.invalid("forwardPath", "works only for a code that has no /");
    }
  }

  /** Everywhere that the link can lead. */
  public List<Target> targets() {
    return targets(target, rules, expiredUrl);
  }

  private static List<Target> targets(Target own, Rules rules, @Nullable Target expiredUrl) {
    return Stream.of(
            Stream.of(own), rules.list().stream().map(Rule::target), Stream.ofNullable(expiredUrl))
        .flatMap(some -> some)
        .toList();
  }

  /** When the link is no longer kept; null for never. */
  public @Nullable Instant purgeAt(Duration retention) {
    // The store keeps whole seconds, so with no retention at all it would round a live link away.
    return expiresAt == null
        ? null
        : expiresAt
            .plus(retention.isZero() ? Duration.ofSeconds(1) : retention)
            .truncatedTo(ChronoUnit.SECONDS);
  }

  /** How many redirects the link allows in all; empty if there is no limit. */
  public OptionalInt visitLimit() {
    if (type == LinkType.ONCE) {
      return OptionalInt.of(1);
    }
    return maxVisits == null ? OptionalInt.empty() : OptionalInt.of(maxVisits);
  }

  /**
   * Whether the code and target must be kept from other keys, and the target from caches and logs.
   */
  public boolean isSecret() {
    return visitLimit().isPresent() || password != null;
  }
}
