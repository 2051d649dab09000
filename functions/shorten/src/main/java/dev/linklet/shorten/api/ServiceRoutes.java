package dev.linklet.shorten.api;

import dev.linklet.code.Code;
import dev.linklet.event.Log;
import dev.linklet.event.Metric;
import dev.linklet.fault.StoreUnavailable;
import dev.linklet.http.Response;
import dev.linklet.json.JsonObject;
import dev.linklet.link.LinkCache;
import dev.linklet.link.LinkStore;
import dev.linklet.resource.Resources;

/** The routes that tell about the service itself. */
public record ServiceRoutes(LinkStore links, LinkCache cache, Log log) {
  public Response health(Route.Call call) {
    cache.get(Code.PROBE);
    boolean storeUp = isStoreUp();
    String status = !storeUp ? "down" : cache.state() == LinkCache.State.DOWN ? "degraded" : "ok";
    return Response.json(
        storeUp ? 200 : 503,
        new JsonObject()
            .with("status", status)
            .with("store", storeUp ? "ok" : "down")
            .with("cache", cache.state()));
  }

  public Response openApi(Route.Call call) {
    return Response.of(200, "application/json", Resources.read("/api/openapi.json"));
  }

  private boolean isStoreUp() {
    try {
      links.read(Code.PROBE);
      return true;
    } catch (StoreUnavailable e) {
      log.fault(Metric.STORE_ERROR, e);
      return false;
    }
  }
}
