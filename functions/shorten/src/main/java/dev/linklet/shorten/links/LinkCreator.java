package dev.linklet.shorten.links;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.access.AccessPolicy;
import dev.linklet.access.Caller;
import dev.linklet.access.Permission;
import dev.linklet.code.LinkAddress;
import dev.linklet.fault.Refusal;
import dev.linklet.link.CreateLink;
import dev.linklet.link.LinkOptions;
import dev.linklet.link.LinkPatch;
import dev.linklet.link.Origin;
import dev.linklet.link.StoredLink;
import dev.linklet.settings.Setting;
import dev.linklet.settings.Settings;
import dev.linklet.shorten.targets.TargetRules;
import dev.linklet.text.Labels;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;

/** Makes links. */
public record LinkCreator(
    CodeClaims claims,
    CampaignMembers members,
    LinkReader reader,
    TargetRules targets,
    Settings settings,
    InstantSource clock) {
  /** How far ahead of this service's clock an imported creation time may be. */
  private static final Duration CLOCK_SKEW = Duration.ofMinutes(1);

  private static final int LONGEST_OWNER = 64;

  public Created create(Caller caller, CreateLink command) {
    return create(caller, command, settings.defaultTtl());
  }

  /** For clients whose links have another lifetime by default. */
  public Created create(Caller caller, CreateLink command, Duration defaultTtl) {
    PendingLink pending = check(caller, command, defaultTtl);
    return make(members.forOneRequest().apply(pending)).orElseThrow(() -> noCode(pending));
  }

  /** Applies every rule, and stores nothing. */
  PendingLink check(Caller caller, CreateLink command, Duration defaultTtl) {
    AccessPolicy.require(caller, Permission.CREATE_LINK);
    if (command.campaign() != null || command.externalId() != null) {
      AccessPolicy.require(caller, Permission.WRITE_LINKS);
    }
    CreateLink.Imported imported = command.imported();
    imported
        .anyField()
        .ifPresent(field -> AccessPolicy.requireForField(caller, Permission.IMPORT_LINKS, field));
    Instant now = clock.instant();
    Instant createdAt = requireNonNullElse(imported.createdAt(), now);
    if (createdAt.isAfter(now.plus(CLOCK_SKEW))) {
      throw Refusal.invalid("createdAt", "is in the future");
    }
    // An imported link may have expired already, as long as it would still be kept.
    Instant earliestExpiry = imported.createdAt() == null ? now : now.minus(settings.retention());
    LinkPatch patch =
        imported.passwordHash() == null
            ? command.options()
            : command.options().with(LinkPatch.PASSWORD, imported.passwordHash());
    LinkOptions options =
        patch.newOptions(new LinkPatch.Context(now, earliestExpiry, defaultTtl, targets::admit));
    if (command.codeLength() != null) {
      settings.codes().checkLength(command.codeLength(), options.isSecret());
    }
    String domain = settings.domains().named(command.domain());
    String owner =
        imported.owner() == null
            ? caller.keyId()
            : Labels.clean("owner", imported.owner().value(), LONGEST_OWNER);
    return new PendingLink(
        options,
        domain,
        command.code() == null ? null : new LinkAddress(domain, command.code()),
        command.codeLength(),
        owner,
        new Origin(
            createdAt,
            command.campaign(),
            null,
            command.externalId(),
            requireNonNullElse(imported.clicks(), 0)),
        requireNonNullElse(imported.visits(), 0),
        Repeat.of(caller, command.on(domain), options, owner, now).orElse(null));
  }

  /** Empty if the custom code is taken, or no generated one is free. */
  Optional<Created> make(PendingLink pending) {
    return claims
        .claim(pending)
        .map(
            claim ->
                new Created(
                    claim.isNew()
                        ? reader.detailsOfNew(claim.stored())
                        : reader.details(claim.stored()),
                    claim.isNew()));
  }

  /** For a link that an earlier try at the same request made. */
  Created found(StoredLink stored) {
    return new Created(reader.details(claims.confirm(stored).stored()), false);
  }

  static Refusal noCode(PendingLink pending) {
    if (pending.custom() != null) {
      return Refusal.of(
          Refusal.Reason.CODE_TAKEN, "code", pending.custom().code() + " is taken; choose another");
    }
    Setting length = pending.options().isSecret() ? Setting.ONCE_CODE_LENGTH : Setting.CODE_LENGTH;
    return Refusal.of(
        Refusal.Reason.CODES_EXHAUSTED,
        "No free code was found; send a custom code, or raise " + length.variable());
  }
}
