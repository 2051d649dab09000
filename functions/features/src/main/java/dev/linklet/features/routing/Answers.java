package dev.linklet.features.routing;

import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.service.Problem;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Problems;
import dev.linklet.platform.http.Response;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Renders the contract's records. */
public final class Answers {
  private Answers() {}

  public static Response json(int status, Object body) {
    return Response.json(status, ApiJson.write(body));
  }

  /**
   * Tells until when a link's old target may still open, in the rare case that the cache kept it.
   */
  public static Response withStaleUntil(Response response, @Nullable Instant time) {
    return time == null ? response : response.with("Linklet-Stale-Until", time.toString());
  }

  /** For a refusal of one part of a request. */
  public static Problem problem(Refusal refusal) {
    Problems.Kind kind = Problems.kind(refusal.reason());
    return new Problem(
        Problems.type(refusal.reason()),
        kind.title(),
        kind.status(),
        refusal.detail(),
        refusal.field());
  }
}
