package dev.linklet.redirect;

import dev.linklet.event.Log;
import dev.linklet.lambda.Dependencies;
import dev.linklet.link.LinkStore;
import dev.linklet.redirect.routes.VisitRoute;
import dev.linklet.redirect.visit.LinkResolver;
import dev.linklet.redirect.visit.PasswordChecker;
import dev.linklet.redirect.visit.RecentVisits;
import dev.linklet.redirect.visit.VisitLog;
import dev.linklet.redirect.visit.Visits;
import java.time.InstantSource;

/** The one place where the redirect function's parts are put together. */
final class RedirectWiring {
  private RedirectWiring() {}

  static VisitRoute route(Dependencies dependencies) {
    LinkStore links = dependencies.stores().links();
    InstantSource clock = dependencies.clock();
    Log log = dependencies.log();
    var visits =
        new Visits(
            new LinkResolver(
                dependencies.cache(), links, dependencies.settings().outageCache(), clock, log),
            links,
            new PasswordChecker(dependencies.stores().rates()),
            new RecentVisits(dependencies.cache()),
            new VisitLog(log),
            dependencies.settings().ignoreCase(),
            clock);
    return new VisitRoute(visits, dependencies.settings(), log);
  }
}
