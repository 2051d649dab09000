package dev.linklet.features.links.create;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.LinkIds;
import dev.linklet.core.link.Origin;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.features.campaigns.CampaignMembers;
import dev.linklet.platform.text.Digests;
import java.util.Arrays;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A checked link that has no id yet, and perhaps no code.
 *
 * @param custom where the caller wants it, or null for a generated code
 * @param codeLength of a generated code's body, or null for the default
 * @param repeat how a repeat of its request is recognised, or null if each request makes a link
 */
record PendingLink(
    Demands demands,
    Actor actor,
    @Nullable String domain,
    @Nullable LinkAddress custom,
    @Nullable Integer codeLength,
    @Nullable String owner,
    boolean locked,
    Origin origin,
    int visits,
    @Nullable Repeat repeat) {
  LinkOptions options() {
    return demands.asked();
  }

  /** Whether its code is all that protects it, or tells who its recipient is. */
  boolean needsLongCode() {
    return options().isSecret() || origin.externalId() != null;
  }

  /** The same for requests of which any may use the code that another reserved. */
  String request() {
    return Digests.sha256Hex(
            Arrays.asList(actor.id(), owner, domain, custom, codeLength, needsLongCode())
                .toString())
        .substring(0, 16);
  }

  UUID freshId() {
    return LinkIds.fresh(origin.createdAt());
  }

  Link as(UUID id, LinkAddress address) {
    return new Link(
        id, actor.workspace(), address, origin.datedBy(id), owner, locked, options(), visits);
  }

  PendingLink joining(CampaignMembers.Joining campaigns) {
    if (origin.campaign() == null) {
      return this;
    }
    UUID campaignId = campaigns.join(origin.campaign(), owner);
    return new PendingLink(
        demands,
        actor,
        domain,
        custom,
        codeLength,
        owner,
        locked,
        origin.inCampaign(campaignId),
        visits,
        repeat);
  }

  /** What it might compete for with another link. */
  Stream<Object> claims() {
    return Stream.concat(
        Stream.ofNullable(custom), Stream.ofNullable(repeat).map(Repeat::fingerprint));
  }
}
