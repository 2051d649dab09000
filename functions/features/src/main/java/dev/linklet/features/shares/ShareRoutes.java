package dev.linklet.features.shares;

import dev.linklet.contract.share.NewShare;
import dev.linklet.contract.share.ShareList;
import dev.linklet.contract.share.ShareResponse;
import dev.linklet.core.actor.Permission;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.http.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The routes on {@code /shares}. */
public record ShareRoutes(Shares shares) {
  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/shares", Permission.MANAGE_SHARES)
            .named("listShares", "List the shares that work")
            .answers(200, "The shares", ShareList.class)
            .to(this::list),
        Route.of("POST", "/api/v1/shares", Permission.MANAGE_SHARES)
            .named("createShare", "Open the figures of some clicks to somebody who has no key")
            .body(NewShare.class)
            .answers(201, "The share, with its token shown this once", ShareResponse.class)
            .to(this::create),
        Route.of("DELETE", "/api/v1/shares/{id}", Permission.MANAGE_SHARES)
            .named("deleteShare", "End a share at once")
            .answers(204, "Ended")
            .to(this::delete));
  }

  private Response list(Call call) {
    return Answers.json(
        200,
        new ShareList(
            shares.list(call.actor()).stream().map(share -> render(call, share, null)).toList()));
  }

  private Response create(Call call) {
    NewShare request = call.body(NewShare.class);
    Shares.Issued issued =
        shares.issue(call.actor(), request.title(), request.filter(), request.ttl());
    return Answers.json(201, render(call, issued.stored(), issued.token()));
  }

  private Response delete(Call call) {
    shares.delete(call.actor(), call.parameter());
    return Response.empty(204);
  }

  /** The token is in the address's fragment, which reaches no server and no log. */
  private static ShareResponse render(Call call, Share share, @Nullable String token) {
    return new ShareResponse(
        share.id(),
        share.title(),
        AccessPolicy.seesSecretsOf(call.actor(), share.owner()) ? share.filter() : null,
        share.owner(),
        share.createdAt(),
        share.expiresAt(),
        token == null ? null : call.domains().baseUrl() + "/console#/shared/" + token,
        token);
  }
}
