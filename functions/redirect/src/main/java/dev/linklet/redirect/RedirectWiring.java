package dev.linklet.redirect;

import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.item.VisitStore;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.rate.RateCounters;
import dev.linklet.redirect.routes.KnownDomains;
import dev.linklet.redirect.routes.VisitRoute;
import dev.linklet.redirect.visit.LinkResolver;
import dev.linklet.redirect.visit.PasswordChecker;
import dev.linklet.redirect.visit.RecentVisits;
import dev.linklet.redirect.visit.VisitLog;
import dev.linklet.redirect.visit.VisitorHashes;
import dev.linklet.redirect.visit.Visits;
import java.time.InstantSource;

/** The one place where the redirect function's parts are put together. */
final class RedirectWiring {
  private RedirectWiring() {}

  static VisitRoute route(Dependencies dependencies) {
    var links = new VisitStore(dependencies.table());
    InstantSource clock = dependencies.clock();
    Log log = dependencies.log();
    var visits =
        new Visits(
            new LinkResolver(
                dependencies.cache(), links, dependencies.settings().outageCache(), clock, log),
            links,
            new PasswordChecker(new RateCounters(dependencies.table())),
            new RecentVisits(dependencies.cache()),
            new VisitLog(dependencies.events(), new VisitorHashes(dependencies.settings())),
            dependencies.settings().ignoreCase(),
            clock);
    return new VisitRoute(visits, new KnownDomains(dependencies), dependencies.settings(), log);
  }
}
