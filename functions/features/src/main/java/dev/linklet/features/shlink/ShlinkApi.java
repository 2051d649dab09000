package dev.linklet.features.shlink;

import dev.linklet.core.actor.Permission;
import dev.linklet.core.code.Domains;
import dev.linklet.features.links.find.LinkFilter;
import dev.linklet.features.routing.Route;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What Shlink's routes have in common. Shlink's own OpenAPI document describes them, so ours does
 * not.
 */
public final class ShlinkApi {
  public static final List<String> VERSIONS = List.of("/rest/v1", "/rest/v2", "/rest/v3");

  private ShlinkApi() {}

  public static Route.Options route(String method, String path, @Nullable Permission permission) {
    return Route.of(method, path, permission)
        .errors((request, refusal, _cause) -> ShlinkProblems.render(request, refusal));
  }

  public static Route notServed(String path) {
    return route("ANY", path, null).to(_call -> ShlinkProblems.notServed());
  }

  /** Null for the default domain, which Shlink calls {@code DEFAULT}. */
  public static @Nullable String domainNamed(String name, Domains domains) {
    return name.equals("DEFAULT") ? null : domains.named(name);
  }

  /** A null part admits all links. */
  public static LinkFilter filter(
      @Nullable String words, @Nullable String keyName, @Nullable String domain, Domains domains) {
    LinkFilter.OnDomain on =
        domain == null ? null : new LinkFilter.OnDomain(domainNamed(domain, domains));
    return new LinkFilter(words, null, null, null, null, null, null, keyName, null, null, on, null);
  }
}
