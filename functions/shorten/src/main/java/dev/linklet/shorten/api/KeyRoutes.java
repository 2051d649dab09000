package dev.linklet.shorten.api;

import dev.linklet.access.ApiKey;
import dev.linklet.access.Scope;
import dev.linklet.fault.Refusal;
import dev.linklet.http.Response;
import dev.linklet.json.Fields;
import dev.linklet.json.JsonObject;
import dev.linklet.settings.Settings;
import dev.linklet.shorten.keys.Keys;
import java.util.List;

/** The routes on {@code /keys}, and {@code /me}. */
public record KeyRoutes(Keys keys, Authenticator authenticator, Settings settings) {
  public Response list(Route.Call call) {
    return Response.json(
        200, new JsonObject().with("keys", keys.list().stream().map(KeyRoutes::json).toList()));
  }

  public Response create(Route.Call call) {
    Fields fields = call.request().fields().only(List.of("name", "scope"));
    Keys.Issued issued =
        keys.issue(
            LinkForm.label(fields, "name", 100).orElseThrow(() -> Fields.missing("name")),
            fields
                .choice("scope", Scope.class)
                .orElseThrow(() -> Refusal.invalid("scope", "is required: read, write or admin")));
    return Response.json(201, json(issued.stored()).with("key", issued.secret()));
  }

  public Response revoke(Route.Call call) {
    if (!keys.revoke(call.parameter())) {
      throw Refusal.of(Refusal.Reason.NOT_FOUND, "No stored key has this id");
    }
    return Response.empty(204);
  }

  public Response me(Route.Call call) {
    JsonObject key =
        authenticator
            .identify(call.request())
            .map(
                caller ->
                    new JsonObject()
                        .with("id", caller.keyId())
                        .with("name", caller.name())
                        .with("scope", caller.scope()))
            .orElse(null);
    return Response.json(
        200,
        new JsonObject()
            .with("key", key)
            .with("anonymous", settings.anonymous())
            .with("defaultTtl", settings.defaultTtl().toSeconds()));
  }

  private static JsonObject json(ApiKey key) {
    return new JsonObject()
        .with("id", key.id())
        .with("name", key.name())
        .with("scope", key.scope())
        .with("createdAt", key.createdAt());
  }
}
