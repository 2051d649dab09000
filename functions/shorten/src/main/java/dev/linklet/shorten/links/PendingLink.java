package dev.linklet.shorten.links;

import dev.linklet.access.Caller;
import dev.linklet.code.LinkAddress;
import dev.linklet.link.Link;
import dev.linklet.link.LinkOptions;
import dev.linklet.link.Member;
import dev.linklet.link.Origin;
import dev.linklet.text.Digests;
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
    Caller caller,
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
            Arrays.asList(caller.keyId(), owner, domain, custom, codeLength, needsLongCode())
                .toString())
        .substring(0, 16);
  }

  Link as(UUID id, LinkAddress address) {
    return new Link(id, address, origin, owner, locked, options(), visits);
  }

  PendingLink as(Member member) {
    return new PendingLink(
        demands,
        caller,
        domain,
        custom,
        codeLength,
        owner,
        locked,
        origin.as(member),
        visits,
        repeat);
  }

  /** What it might compete for with another link. */
  Stream<Object> claims() {
    return Stream.concat(
        Stream.ofNullable(custom), Stream.ofNullable(repeat).map(Repeat::fingerprint));
  }
}
