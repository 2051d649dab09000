package dev.linklet.contract.domain;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.core.code.Domains;
import dev.linklet.core.domain.DomainSettings;
import org.jspecify.annotations.Nullable;

/** A domain with its settings. */
public record DomainResponse(
    String domain,
    boolean isDefault,
    @Nullable String homeUrl,
    @Nullable String notFoundUrl,
    @Nullable JsonNode appleAppSiteAssociation,
    @Nullable JsonNode assetLinks) {
  public static DomainResponse of(
      @Nullable String domain, DomainSettings settings, Domains domains) {
    return new DomainResponse(
        requireNonNullElse(domain, domains.defaultHost()),
        domain == null,
        settings.homeUrl(),
        settings.notFoundUrl(),
        json(settings.appleAppSiteAssociation()),
        json(settings.assetLinks()));
  }

  private static @Nullable JsonNode json(@Nullable String text) {
    return text == null ? null : ApiJson.parse("The file", text);
  }
}
