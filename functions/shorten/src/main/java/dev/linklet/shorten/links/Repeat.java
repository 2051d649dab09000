package dev.linklet.shorten.links;

import dev.linklet.access.AccessPolicy;
import dev.linklet.access.Caller;
import dev.linklet.fault.Refusal;
import dev.linklet.link.CreateLink;
import dev.linklet.link.Link;
import dev.linklet.link.LinkOptions;
import dev.linklet.link.Status;
import dev.linklet.target.Target;
import dev.linklet.text.Digests;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What makes two requests the same, and which earlier link answers the later one.
 *
 * @param sharedFingerprint where reservations of format 1, which all callers shared, are filed
 */
record Repeat(
    String fingerprint, @Nullable String sharedFingerprint, BiPredicate<Link, Instant> answers) {
  /** Empty if each such request makes a link. */
  static Optional<Repeat> of(Caller caller, CreateLink command, LinkOptions options, Instant now) {
    if (command.idempotencyKey() != null) {
      if (command.reuse() || caller.keyId() == null) {
        throw Refusal.invalid("idempotencyKey", "needs an API key, and does not go with reuse");
      }
      return Optional.of(byKey(caller, command.idempotencyKey(), options.target()));
    }
    if (command.reuse() && options.isSecret()) {
      throw Refusal.invalid("reuse", "does not go with once, maxVisits or password; leave it out");
    }
    boolean scheduled = options.startsAt() != null && options.startsAt().isAfter(now);
    return command.reuse() && !scheduled
        ? Optional.of(reusing(caller, command, options))
        : Optional.empty();
  }

  /**
   * The caller's own live link for the same target and type. Anonymous callers cannot be told
   * apart, so they share a link only if they ask for the very same one.
   */
  private static Repeat reusing(Caller caller, CreateLink command, LinkOptions options) {
    String wish = options.type() + " " + options.target();
    String whose =
        caller.keyId() == null ? command.options() + " " + command.code() : caller.keyId();
    return new Repeat(
        Digests.sha256Hex("reuse by " + whose + " " + wish),
        Digests.sha256Hex("reuse " + wish),
        (link, now) ->
            Objects.equals(link.owner(), caller.keyId())
                && link.status(now) == Status.ACTIVE
                && !link.options().isSecret()
                && link.options().type() == options.type()
                && link.options().target().equals(options.target())
                && (caller.keyId() != null || link.options().differsOnlyInExpiry(options)));
  }

  /**
   * The link that this key made earlier with the same idempotency key and target, in whatever
   * state.
   */
  private static Repeat byKey(Caller caller, String idempotencyKey, Target target) {
    return new Repeat(
        Digests.sha256Hex("key " + caller.keyId() + " " + target + " " + idempotencyKey),
        null,
        (link, _now) -> AccessPolicy.maySee(caller, link));
  }
}
