package dev.linklet.features.links.create;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Origin;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.DefaultLife;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.campaigns.CampaignMembers;
import dev.linklet.features.links.find.LinkReader;
import dev.linklet.features.links.targets.TargetRules;
import dev.linklet.features.workspaces.KnownWorkspaces;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.settings.Setting;
import dev.linklet.platform.text.Labels;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;

/** Makes links. */
public record LinkCreator(
    CodeClaims claims,
    LinkReplacer replacer,
    CampaignMembers members,
    LinkReader reader,
    TargetRules targets,
    KnownWorkspaces workspaces,
    Settings settings,
    InstantSource clock) {
  /** How far ahead of this service's clock an imported creation time may be. */
  private static final Duration CLOCK_SKEW = Duration.ofMinutes(1);

  private static final int LONGEST_OWNER = 64;

  public Created create(Actor actor, CreateLink command) {
    return create(actor, command, settings.defaultLife());
  }

  /** For clients whose links have another lifetime by default. */
  public Created create(Actor actor, CreateLink command, DefaultLife defaults) {
    PendingLink pending = check(actor, command, defaults);
    try (CampaignMembers.Joining campaigns = members.joining()) {
      return make(pending.joining(campaigns)).orElseThrow(() -> noCode(pending));
    }
  }

  /** Applies every rule, and stores nothing. */
  PendingLink check(Actor actor, CreateLink command, DefaultLife defaults) {
    authorize(actor, command);
    Instant now = clock.instant();
    CreateLink.Imported imported = command.imported();
    Instant createdAt = requireNonNullElse(imported.createdAt(), now);
    if (createdAt.isAfter(now.plus(CLOCK_SKEW))) {
      throw Refusal.invalid("createdAt", "is in the future");
    }
    Demands demands = Demands.of(command, options(command, defaults, now));
    LinkPatch patch = command.options();
    String domain = workspaces.domainFor(actor.workspace(), command.domain());
    String owner =
        patch.has(LinkPatch.OWNER)
            ? Labels.clean("owner", patch.value(LinkPatch.OWNER).orElse(null), LONGEST_OWNER)
            : actor.id();
    Repeat repeat =
        Repeat.of(actor, command.on(domain), demands, reader.owners(), now).orElse(null);
    var origin =
        new Origin(
            createdAt,
            command.campaign(),
            null,
            command.externalId(),
            requireNonNullElse(imported.clicks(), 0),
            repeat == null
                ? null
                : requireNonNullElse(repeat.keyFingerprint(), repeat.fingerprint()),
            command.code() == null);
    return new PendingLink(
        demands,
        actor,
        domain,
        command.code() == null ? null : new LinkAddress(domain, command.code()),
        command.codeLength(),
        owner,
        patch.value(LinkPatch.LOCKED).orElse(false),
        origin,
        requireNonNullElse(imported.visits(), 0),
        repeat);
  }

  private static void authorize(Actor actor, CreateLink command) {
    boolean needsKey = command.campaign() != null || command.externalId() != null;
    AccessPolicy.require(actor, needsKey ? Permission.WRITE_LINKS : Permission.CREATE_LINK);
    AccessPolicy.requirePatch(actor, command.options(), false);
    if (command
        .options()
        .value(LinkPatch.WORKSPACE)
        .filter(name -> !name.equals(actor.workspace().name()))
        .isPresent()) {
      throw Refusal.invalid(
          LinkPatch.WORKSPACE.name(),
          "only moves a link; choose a new link's with the header Linklet-Workspace");
    }
    command
        .imported()
        .anyField()
        .ifPresent(field -> AccessPolicy.requireForField(actor, Permission.IMPORT_LINKS, field));
  }

  private LinkOptions options(CreateLink command, DefaultLife defaults, Instant now) {
    CreateLink.Imported imported = command.imported();
    // An imported link may have expired already, as long as it would still be kept.
    Instant earliestExpiry = imported.createdAt() == null ? now : now.minus(settings.retention());
    LinkPatch patch =
        imported.passwordHash() == null
            ? command.options()
            : command.options().with(LinkPatch.PASSWORD, imported.passwordHash());
    LinkOptions options =
        patch.newOptions(new LinkPatch.Context(now, earliestExpiry, defaults, targets::admit));
    if (command.code() != null) {
      options.requireSuits(command.code());
    }
    if (command.codeLength() != null) {
      settings.codes().checkLength(command.codeLength(), options.isSecret());
    }
    return options;
  }

  /** Empty if the custom code is taken, or no generated one is free. */
  Optional<Created> make(PendingLink pending) {
    Repeat repeat = pending.repeat();
    return (repeat != null && repeat.replaces()
            ? replacer.replace(pending, repeat)
            : claims.claim(pending))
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
          Refusal.Reason.CODE_TAKEN,
          "code",
          pending.custom().code()
              + " is taken, or kept for the owner of an earlier link; choose another");
    }
    Setting length = pending.needsLongCode() ? Setting.ONCE_CODE_LENGTH : Setting.CODE_LENGTH;
    return Refusal.of(
        Refusal.Reason.CODES_EXHAUSTED,
        "No free code was found; send a custom code, or raise " + length.variable());
  }
}
