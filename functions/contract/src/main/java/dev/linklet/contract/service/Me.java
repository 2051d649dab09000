package dev.linklet.contract.service;

import dev.linklet.contract.json.Doc;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.option.LinkType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who the caller is, if anybody, and what the service allows. */
public record Me(
    @Nullable OwnKey key,
    @Doc("Who is signed in, or whom the personal key acts as.") @Nullable Person person,
    @Doc("The name of the workspace that this request is in.") @Nullable String workspace,
    @Doc("What the caller may do there.") @Nullable Scope role,
    @Doc("Those that the caller may enter.") List<OwnWorkspace> workspaces,
    @Doc("Whether the caller manages workspaces, blocks and domains.") boolean serviceAdmin,
    @Doc("Whether people can sign in, at /auth/login.") boolean signIn,
    @Doc("Whether links can be made without a key.") boolean anonymous,
    @Doc("Of a link whose request names no type and no expiry.") LinkType defaultType,
    @Doc("In seconds.") long defaultTtl,
    @Doc("Whether visitors' countries are known, which takes CloudFront.") boolean countries,
    @Doc("The service's release.") String version) {
  /** The key that came with the request. */
  public record OwnKey(String id, String name, Scope scope) {}

  /** The id owns links, as a key's does. */
  public record Person(String id, @Nullable String email, String name) {}

  /** A workspace, with the caller's role in it. */
  public record OwnWorkspace(String name, String title, Scope role) {}
}
