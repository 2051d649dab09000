package dev.linklet.shorten.links;

import dev.linklet.access.Caller;
import dev.linklet.fault.Refusal;
import dev.linklet.link.CreateLink;
import dev.linklet.link.Link;
import dev.linklet.link.LinkOptions;
import dev.linklet.target.Target;
import dev.linklet.text.Digests;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BiPredicate;

/** What makes two requests the same, and which earlier link answers the later one. */
record Repeat(String fingerprint, BiPredicate<Link, Instant> answers) {
  /** Empty if each such request makes a link. */
  static Optional<Repeat> of(Caller caller, CreateLink command, LinkOptions options) {
    if (command.idempotencyKey() == null) {
      return command.reuse() ? Optional.of(reusing(options)) : Optional.empty();
    }
    if (command.reuse() || caller.keyId() == null) {
      throw Refusal.invalid("idempotencyKey", "needs an API key, and does not go with reuse");
    }
    return Optional.of(byKey(caller.keyId(), command.idempotencyKey(), options.target()));
  }

  /** The live link made earlier for the same target and type. */
  private static Repeat reusing(LinkOptions options) {
    if (options.isSecret()) {
      throw Refusal.invalid("reuse", "does not go with once, maxVisits or password; leave it out");
    }
    return new Repeat(
        Digests.sha256Hex("reuse " + options.type() + " " + options.target()),
        (link, now) ->
            !link.status(now).hasEnded()
                && !link.options().isSecret()
                && link.options().type() == options.type()
                && link.options().target().equals(options.target()));
  }

  /**
   * The link that this key made earlier with the same idempotency key and target, in whatever
   * state.
   */
  private static Repeat byKey(String keyId, String idempotencyKey, Target target) {
    return new Repeat(
        Digests.sha256Hex("key " + keyId + " " + target + " " + idempotencyKey),
        (_link, _now) -> true);
  }
}
