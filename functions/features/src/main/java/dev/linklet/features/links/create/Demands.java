package dev.linklet.features.links.create;

import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.core.option.LinkType;
import dev.linklet.core.option.PasswordHash;
import dev.linklet.platform.fault.Refusal;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a repeated create demands of the earlier link that would answer it: the same targets, and no
 * less protection.
 *
 * @param password the one whose hash {@code asked} has; null if there is none, or only its hash was
 *     sent
 * @param endAsked whether the expiry was sent, and is not merely the default
 */
record Demands(LinkOptions asked, @Nullable String password, boolean endAsked) {
  static Demands of(CreateLink command, LinkOptions asked) {
    LinkPatch sent = command.options();
    return new Demands(
        asked,
        command.password(),
        sent.value(LinkPatch.TTL).isPresent() || sent.value(LinkPatch.EXPIRES_AT).isPresent());
  }

  /** {@code foundBy} is the field that led to the earlier link. */
  void require(LinkOptions found, String foundBy, Instant now) {
    Stream.concat(targetDifference(found).stream(), weakness(found, now).stream())
        .findFirst()
        .ifPresent(
            difference -> {
              throw Refusal.of(
                  Refusal.Reason.LINK_DIFFERS,
                  difference.field(),
                  "differs: the link that has this "
                      + foundBy
                      + " "
                      + difference.words()
                      + "; change or delete that link, or send another "
                      + foundBy);
            });
  }

  private record Difference(String field, String words) {}

  private Optional<Difference> targetDifference(LinkOptions found) {
    if (!asked.target().equals(found.target())) {
      return difference("url", "leads to another target");
    }
    if (!asked.rules().isEmpty() && !asked.rules().equals(found.rules())) {
      return difference("rules", "has other rules");
    }
    return asked.expiredUrl() != null && !asked.expiredUrl().equals(found.expiredUrl())
        ? difference("expiredUrl", "leads elsewhere once it has ended")
        : Optional.empty();
  }

  private Optional<Difference> weakness(LinkOptions found, Instant now) {
    if (found.visitLimit().orElse(Integer.MAX_VALUE)
        > asked.visitLimit().orElse(Integer.MAX_VALUE)) {
      return difference(
          asked.type() == LinkType.ONCE ? "type" : "maxVisits",
          found.visitLimit().isEmpty()
              ? "has no limit on its visits"
              : "allows " + found.visitLimit().getAsInt() + " visits");
    }
    if (asked.password() != null && !isThePassword(found.password())) {
      return difference(
          "password", found.password() == null ? "has no password" : "has another password");
    }
    if (endAsked && found.expiresAt() == null) {
      return difference("expiresAt", "is permanent");
    }
    if (startsAfter(asked, now) && !startsAfter(found, now)) {
      return difference("startsAt", "has started already");
    }
    return asked.disabled() && !found.disabled()
        ? difference("disabled", "is not disabled")
        : Optional.empty();
  }

  private boolean isThePassword(@Nullable PasswordHash hash) {
    return hash != null
        && (hash.equals(asked.password()) || (password != null && hash.matches(password)));
  }

  private static boolean startsAfter(LinkOptions options, Instant now) {
    return options.startsAt() != null && options.startsAt().isAfter(now);
  }

  private static Optional<Difference> difference(String field, String words) {
    return Optional.of(new Difference(field, words));
  }
}
