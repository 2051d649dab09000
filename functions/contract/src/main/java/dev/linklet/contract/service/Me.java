package dev.linklet.contract.service;

import dev.linklet.contract.json.Doc;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.settings.Settings;
import org.jspecify.annotations.Nullable;

/** The caller's key, if one was sent, and what the service allows. */
public record Me(
    @Nullable OwnKey key,
    @Doc("Whether links can be made without a key.") boolean anonymous,
    @Doc("In seconds.") long defaultTtl,
    @Doc("Whether visitors' countries are known, which takes CloudFront.") boolean countries) {
  /** The key that came with the request. */
  public record OwnKey(String id, String name, Scope scope) {}

  public static Me of(Actor actor, Settings settings) {
    return new Me(
        actor.keyId() == null ? null : new OwnKey(actor.keyId(), actor.name(), actor.scope()),
        settings.anonymous(),
        settings.defaultTtl().toSeconds(),
        settings.originSecret() != null);
  }
}
