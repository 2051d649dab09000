package dev.linklet.contract.service;

import dev.linklet.access.Caller;
import dev.linklet.access.Scope;
import dev.linklet.contract.json.Doc;
import dev.linklet.settings.Settings;
import org.jspecify.annotations.Nullable;

/** The caller's key, if one was sent, and what the service allows. */
public record Me(
    @Nullable OwnKey key,
    @Doc("Whether links can be made without a key.") boolean anonymous,
    @Doc("In seconds.") long defaultTtl,
    @Doc("Whether visitors' countries are known, which takes CloudFront.") boolean countries) {
  /** The key that came with the request. */
  public record OwnKey(String id, String name, Scope scope) {}

  public static Me of(Caller caller, Settings settings) {
    return new Me(
        caller.keyId() == null ? null : new OwnKey(caller.keyId(), caller.name(), caller.scope()),
        settings.anonymous(),
        settings.defaultTtl().toSeconds(),
        settings.originSecret() != null);
  }
}
