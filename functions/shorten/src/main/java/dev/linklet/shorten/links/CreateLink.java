package dev.linklet.shorten.links;

import dev.linklet.code.Code;
import dev.linklet.fault.Refusal;
import dev.linklet.link.Link;
import dev.linklet.link.LinkOptions;
import dev.linklet.target.Target;
import dev.linklet.text.Digests;
import java.time.Instant;
import java.util.UUID;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A link that is yet to be made.
 *
 * @param code a custom code, or null for a generated one
 */
public record CreateLink(
    LinkOptions options,
    @Nullable Code code,
    @Nullable String owner,
    Instant createdAt,
    int visits,
    @Nullable Repeat repeat) {
  /** What makes two requests the same, and which earlier link answers the later one. */
  public record Repeat(String fingerprint, BiPredicate<Link, Instant> answers) {
    /** The live link made earlier for the same target and type. */
    public static Repeat reusing(LinkOptions options) {
      if (options.isSecret()) {
        throw Refusal.invalid(
            "reuse", "does not go with once, maxVisits or password; leave it out");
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
    public static Repeat byKey(String owner, String idempotencyKey, Target target) {
      return new Repeat(
          Digests.sha256Hex("key " + owner + " " + target + " " + idempotencyKey),
          (_link, _now) -> true);
    }
  }

  public CreateLink {
    if (code != null && code.isReserved()) {
      throw Refusal.invalid("code", code + " is reserved; choose another");
    }
  }

  Link as(UUID id, Code claimed) {
    return new Link(id, claimed, createdAt, owner, options, visits);
  }
}
