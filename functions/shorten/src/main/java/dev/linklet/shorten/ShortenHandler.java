package dev.linklet.shorten;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.instance.Priming;
import dev.linklet.core.instance.SnapshotHooks;
import dev.linklet.core.option.LinkType;
import dev.linklet.features.routing.Router;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.http.Request;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The Lambda entry point for the API and the console. */
public final class ShortenHandler
    implements RequestHandler<GatewayEvent, APIGatewayProxyResponseEvent> {
  private static final int PRIMING_CREATES = 20;

  private final Router router;

  @SuppressWarnings("unused") // Held so that the hooks stay registered.
  private final SnapshotHooks hooks;

  public ShortenHandler() {
    this(Dependencies.fromEnvironment());
  }

  public ShortenHandler(Dependencies dependencies) {
    this.router = ShortenWiring.router(dependencies);
    this.hooks = SnapshotHooks.register(dependencies.cache());
    if (dependencies.settings().priming()) {
      prime(dependencies);
    }
  }

  @Override
  public APIGatewayProxyResponseEvent handleRequest(GatewayEvent event, @Nullable Context context) {
    Request request = event.toRequest();
    return router.answer(request).toEvent(request);
  }

  /**
   * The sandbox has a router of its own, so the ids that it leases are no part of this instance.
   */
  private static void prime(Dependencies dependencies) {
    Router sandbox = ShortenWiring.router(Priming.sandbox(LinkType.NORMAL));
    var create = GatewayEvent.of("POST", "/api/v1/links", Map.of("x-api-key", Priming.KEY));
    create.body = "{\"url\": \"https://example.com/\", \"ttl\": \"1h\"}";
    IntStream.range(0, PRIMING_CREATES).forEach(_n -> sandbox.answer(create.toRequest()));
    Priming.connect(dependencies);
  }
}
