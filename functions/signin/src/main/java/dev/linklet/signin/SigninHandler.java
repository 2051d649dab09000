package dev.linklet.signin;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.people.SignIns;
import dev.linklet.features.routing.Router;
import dev.linklet.platform.http.CookieReply;
import dev.linklet.platform.http.GatewayEvent;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The Lambda entry point for signing in and out. It is the only function that reaches the provider.
 */
public final class SigninHandler implements RequestHandler<GatewayEvent, CookieReply> {
  private final Router router;

  public SigninHandler() {
    this(Dependencies.fromEnvironment());
  }

  public SigninHandler(Dependencies dependencies) {
    this.router = router(dependencies);
  }

  /** Stops start-up if the client's secret is missing. */
  public static Router router(Dependencies instance) {
    Settings settings = instance.settings();
    Optional<Provider> provider =
        Optional.ofNullable(settings.signIn())
            .map(
                signIn ->
                    new Provider(
                        signIn,
                        settings.baseUrl() + AuthRoutes.CALLBACK,
                        instance.clock(),
                        instance.log()));
    var routes = new AuthRoutes(provider, new SignIns(instance), settings, instance.clock());
    return new Router(
        _workspace -> routes.routes(),
        (_request, _route, _workspace) -> Actor.ANONYMOUS,
        settings,
        instance.log());
  }

  @Override
  public CookieReply handleRequest(GatewayEvent event, @Nullable Context context) {
    return CookieReply.of(router.answer(event.toRequest()), event);
  }
}
