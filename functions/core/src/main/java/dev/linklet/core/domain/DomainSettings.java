package dev.linklet.core.domain;

import org.jspecify.annotations.Nullable;

/**
 * What a domain answers where it has no link.
 *
 * @param appleAppSiteAssociation JSON that lets links open an iOS app
 * @param assetLinks JSON that lets links open an Android app
 */
public record DomainSettings(
    @Nullable String homeUrl,
    @Nullable String notFoundUrl,
    @Nullable String appleAppSiteAssociation,
    @Nullable String assetLinks) {
  public static final DomainSettings NONE = new DomainSettings(null, null, null, null);
}
