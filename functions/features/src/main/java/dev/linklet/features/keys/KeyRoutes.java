package dev.linklet.features.keys;

import dev.linklet.contract.key.KeyList;
import dev.linklet.contract.key.KeyQuery;
import dev.linklet.contract.key.KeyResponse;
import dev.linklet.contract.key.KeyRotation;
import dev.linklet.contract.key.NewKey;
import dev.linklet.core.actor.Permission;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.http.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The routes on {@code /keys}. */
public record KeyRoutes(Keys keys) {

  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/keys", Permission.MANAGE_OWN_KEYS)
            .named(
                "listKeys", "List API keys: all for an admin, and their own for any other person")
            .query(KeyQuery.class)
            .answers(200, "The keys", KeyList.class)
            .to(this::list),
        Route.of("POST", "/api/v1/keys", Permission.MANAGE_OWN_KEYS)
            .named("createKey", "Make an API key")
            .body(NewKey.class)
            .answers(201, "The key, shown this once", KeyResponse.class)
            .to(this::create),
        Route.of("POST", "/api/v1/keys/{id}/rotate", Permission.MANAGE_OWN_KEYS)
            .named("rotateKey", "Give a key a new secret under the same id")
            .body(KeyRotation.class)
            .answers(200, "The key, shown this once", KeyResponse.class)
            .to(this::rotate),
        Route.of("DELETE", "/api/v1/keys/{id}", Permission.MANAGE_OWN_KEYS)
            .named("revokeKey", "Revoke an API key")
            .answers(204, "Revoked")
            .to(this::revoke));
  }

  private Response list(Call call) {
    return Answers.json(
        200,
        new KeyList(
            keys.list(call.actor(), call.query(KeyQuery.class).revoked()).stream()
                .map(key -> render(key, null))
                .toList()));
  }

  private Response create(Call call) {
    Keys.Issued issued = keys.issue(call.actor(), call.body(NewKey.class));
    return Answers.json(201, render(issued.stored(), issued.secret()));
  }

  private Response rotate(Call call) {
    Keys.Issued issued =
        keys.rotate(call.actor(), call.parameter(), call.body(KeyRotation.class).grace());
    return Answers.json(200, render(issued.stored(), issued.secret()));
  }

  private static KeyResponse render(ApiKey key, @Nullable String secret) {
    return new KeyResponse(
        key.id(),
        key.name(),
        key.scope(),
        key.createdAt(),
        key.expiresAt(),
        key.member(),
        key.revokedAt(),
        secret);
  }

  private Response revoke(Call call) {
    keys.revoke(call.actor(), call.parameter());
    return Response.empty(204);
  }
}
