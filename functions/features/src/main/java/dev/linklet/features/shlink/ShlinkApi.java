package dev.linklet.features.shlink;

import dev.linklet.core.actor.Permission;
import dev.linklet.features.routing.Route;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What Shlink's routes have in common. Shlink's own OpenAPI document describes them, so ours does
 * not.
 */
final class ShlinkApi {
  static final List<String> VERSIONS = List.of("/rest/v1", "/rest/v2", "/rest/v3");

  private ShlinkApi() {}

  static Route.Options route(String method, String path, @Nullable Permission permission) {
    return Route.of(method, path, permission)
        .errors((request, refusal, _cause) -> ShlinkProblems.render(request, refusal));
  }

  static Route notServed(String path) {
    return route("ANY", path, null).to(_call -> ShlinkProblems.notServed());
  }
}
