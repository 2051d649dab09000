package dev.linklet.shorten.api;

import dev.linklet.access.Permission;
import dev.linklet.contract.key.KeyList;
import dev.linklet.contract.key.KeyQuery;
import dev.linklet.contract.key.KeyResponse;
import dev.linklet.contract.key.KeyRotation;
import dev.linklet.contract.key.NewKey;
import dev.linklet.http.Response;
import dev.linklet.shorten.keys.Keys;
import dev.linklet.shorten.routing.Answers;
import dev.linklet.shorten.routing.Call;
import dev.linklet.shorten.routing.Route;
import java.util.List;

/** The routes on {@code /keys}. */
public record KeyRoutes(Keys keys) {
  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/keys", Permission.MANAGE_KEYS)
            .named("listKeys", "List API keys")
            .query(KeyQuery.class)
            .answers(200, "The keys", KeyList.class)
            .to(this::list),
        Route.of("POST", "/api/v1/keys", Permission.MANAGE_KEYS)
            .named("createKey", "Make an API key")
            .body(NewKey.class)
            .answers(201, "The key, shown this once", KeyResponse.class)
            .to(this::create),
        Route.of("POST", "/api/v1/keys/{id}/rotate", Permission.ROTATE_OWN_KEY)
            .named("rotateKey", "Give a key a new secret under the same id")
            .body(KeyRotation.class)
            .answers(200, "The key, shown this once", KeyResponse.class)
            .to(this::rotate),
        Route.of("DELETE", "/api/v1/keys/{id}", Permission.MANAGE_KEYS)
            .named("revokeKey", "Revoke an API key")
            .answers(204, "Revoked")
            .to(this::revoke));
  }

  private Response list(Call call) {
    return Answers.json(
        200,
        new KeyList(
            keys.list(call.caller(), call.query(KeyQuery.class).revoked()).stream()
                .map(key -> KeyResponse.of(key, null))
                .toList()));
  }

  private Response create(Call call) {
    NewKey key = call.body(NewKey.class);
    Keys.Issued issued = keys.issue(call.caller(), key.name(), key.scope());
    return Answers.json(201, KeyResponse.of(issued.stored(), issued.secret()));
  }

  private Response rotate(Call call) {
    Keys.Issued issued =
        keys.rotate(call.caller(), call.parameter(), call.body(KeyRotation.class).grace());
    return Answers.json(200, KeyResponse.of(issued.stored(), issued.secret()));
  }

  private Response revoke(Call call) {
    keys.revoke(call.caller(), call.parameter());
    return Response.empty(204);
  }
}
