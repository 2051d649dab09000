package dev.linklet.features.links.create;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.Origin;
import dev.linklet.core.link.Status;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.target.Target;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.callers.Owners;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Digests;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What makes two requests the same, and which earlier link answers the later one.
 *
 * @param formerFingerprints where earlier releases filed the same request, if that was elsewhere
 * @param keyFingerprint that of its idempotency key, if it has one
 * @param likelyNew whether repeats are so rare that it pays to write before reading
 * @param replaces whether an earlier link with its external id is to be deleted
 */
record Repeat(
    String fingerprint,
    List<String> formerFingerprints,
    @Nullable String keyFingerprint,
    boolean likelyNew,
    boolean replaces,
    BiPredicate<Link, Instant> answers) {
  /**
   * Anonymous callers cannot be told apart, so only a key that nobody can guess may find a link.
   */
  private static final Pattern RANDOM_UUID =
      Pattern.compile(
          "(?i)\\p{XDigit}{8}-\\p{XDigit}{4}-4\\p{XDigit}{3}-[89ab]\\p{XDigit}{3}-\\p{XDigit}{12}");

  /** Empty if each such request makes a link. */
  static Optional<Repeat> of(
      Actor actor, CreateLink command, Demands demands, Owners owners, Instant now) {
    LinkOptions options = demands.asked();
    String key =
        command.idempotencyKey() == null
            ? null
            : keyFingerprint(actor, command.idempotencyKey() + place(command), options.target());
    if (command.externalId() != null) {
      if (command.reuse()) {
        throw Refusal.invalid("reuse", "does not go with externalId; leave it out");
      }
      List<String> names = Origin.reservationsOf(command.campaign(), command.externalId());
      var former = new ArrayList<>(names.subList(1, names.size()));
      // Format 1 had no external ids, and knew such a request by its key alone.
      if (command.idempotencyKey() != null && command.domain() == null) {
        former.add(keyFingerprint(actor, command.idempotencyKey(), options.target()));
      }
      BiPredicate<Link, Instant> sameLink = byExternalId(actor, owners, demands);
      // Another request's link is no obstacle to a replacement, which goes on to delete it.
      return Optional.of(
          new Repeat(
              names.get(0),
              former,
              key,
              former.isEmpty(),
              command.replace(),
              command.replace()
                  ? (link, time) ->
                      key == null
                          || !key.equals(link.origin().reservation())
                          || sameLink.test(link, time)
                  : sameLink));
    }
    if (key != null) {
      if (command.reuse()) {
        throw Refusal.invalid("idempotencyKey", "does not go with reuse; send one of them");
      }
      if (actor.id() == null
          && !RANDOM_UUID.matcher(String.valueOf(command.idempotencyKey())).matches()) {
        throw Refusal.invalid(
            "idempotencyKey", "must be a random UUID unless it comes with an API key");
      }
      return Optional.of(new Repeat(key, List.of(), key, true, false, byKey(actor, demands)));
    }
    if (command.reuse() && options.isSecret()) {
      throw Refusal.invalid("reuse", "does not go with once, maxVisits or password; leave it out");
    }
    boolean scheduled = options.startsAt() != null && options.startsAt().isAfter(now);
    return command.reuse() && !scheduled
        ? Optional.of(reusing(actor, command, options))
        : Optional.empty();
  }

  /**
   * The caller's own live link for the same target and type. Anonymous callers cannot be told
   * apart, so they share a link only if they ask for the very same one.
   */
  private static Repeat reusing(Actor actor, CreateLink command, LinkOptions options) {
    String wish =
        options.type()
            + " "
            + options.target()
            + place(command)
            + (options.rules().isEmpty() ? "" : options.rules());
    String whose =
        actor.id() == null
            ? command.options() + " " + command.code() + " " + command.codeLength()
            : actor.id();
    return new Repeat(
        Digests.sha256Hex("reuse by " + whose + " " + wish),
        List.of(Digests.sha256Hex("reuse " + wish)),
        null,
        false,
        false,
        (link, now) ->
            Objects.equals(link.owner(), actor.id())
                && link.status(now) == Status.ACTIVE
                && !link.options().isSecret()
                && link.options().type() == options.type()
                && link.options().target().equals(options.target())
                && (options.rules().isEmpty() || link.options().rules().equals(options.rules()))
                && (actor.id() != null || link.options().differsOnlyInExpiry(options)));
  }

  /**
   * The link that this key made earlier with the same idempotency key and target, in whatever
   * state.
   */
  private static BiPredicate<Link, Instant> byKey(Actor actor, Demands demands) {
    return (link, now) -> {
      if (!AccessPolicy.maySee(actor, link) && !Objects.equals(link.owner(), actor.id())) {
        throw Refusal.of(
            Refusal.Reason.LINK_DIFFERS,
            "idempotencyKey",
            "made a link that has since gone to another key");
      }
      demands.require(link.options(), "idempotencyKey", now);
      return true;
    };
  }

  /**
   * Whether this may be a second try at a request that died before it logged its link. With {@code
   * reuse} it is simply another request.
   */
  boolean mayBeRetry(PendingLink pending) {
    return keyFingerprint != null || pending.origin().externalId() != null;
  }

  /**
   * Whether this very request made a link that it found, so that making another would undo its
   * delete.
   */
  boolean made(Link link) {
    return keyFingerprint != null
        && (keyFingerprint.equals(fingerprint)
            || keyFingerprint.equals(link.origin().reservation()));
  }

  private static String keyFingerprint(Actor actor, String idempotencyKey, Target target) {
    return Digests.sha256Hex("key " + actor.id() + " " + target + " " + idempotencyKey);
  }

  /** The link that has this external id, in whatever state, if the caller may have it. */
  private static BiPredicate<Link, Instant> byExternalId(
      Actor actor, Owners owners, Demands demands) {
    return (link, now) -> {
      if (!AccessPolicy.mayFindById(actor, link)) {
        String owner = owners.nameOf(link.owner());
        throw Refusal.of(
            Refusal.Reason.EXTERNAL_ID_TAKEN,
            "externalId",
            "belongs to a link of another key"
                + (owner == null ? "" : ", " + owner)
                + "; "
                + AccessPolicy.cure(link.options().isSecret()));
      }
      demands.require(link.options(), "externalId", now);
      return true;
    };
  }

  /** Empty for a link on the default domain and in no campaign, as all were in format 1. */
  private static String place(CreateLink command) {
    return (command.campaign() == null ? "" : "\nin " + command.campaign())
        + (command.domain() == null ? "" : "\non " + command.domain());
  }
}
