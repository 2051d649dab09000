package dev.linklet.insights.shlink;

import dev.linklet.core.actor.Permission;
import dev.linklet.core.link.Link;
import dev.linklet.features.links.find.LinkReader;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.features.shlink.Paging;
import dev.linklet.features.shlink.ShlinkApi;
import dev.linklet.features.shlink.ShlinkFields;
import dev.linklet.features.shlink.ShlinkProblems;
import dev.linklet.insights.engine.Where;
import dev.linklet.insights.files.Snapshot;
import dev.linklet.insights.search.LinkConditions;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Response;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Shlink's lists of visits. Linklet records no orphan visits, which are those that found no link.
 */
record VisitRoutes(ListedLinks links, LinkReader reader) {
  List<Route> routes(String version) {
    return List.of(
        route(version + "/short-urls/{code+}/visits", this::ofLink),
        route(version + "/tags/{tag+}/visits", this::ofTag),
        route(version + "/domains/{domain}/visits", this::ofDomain),
        route(version + "/visits/non-orphan", call -> ofLinks(call, query(call).domain())),
        route(version + "/visits/orphan", call -> answer(query(call).none())));
  }

  private static Route route(String path, Function<Call, Response> action) {
    return ShlinkApi.route("GET", path, Permission.READ_LINKS).slow().to(action);
  }

  private Response ofLink(Call call) {
    Link link = reader.visible(call.actor(), call.address()).requireLink();
    // A day's margin covers a tally's quarter of an hour, and any clock that was behind.
    VisitQuery query = query(call).notBefore(link.createdAt().minus(Duration.ofDays(1)));
    return answer(
        links
            .finder()
            .ask(
                List.of(),
                snapshot -> query.answer(snapshot, new Where().and("link = %s", link.id()))));
  }

  private Response ofTag(Call call) {
    VisitQuery query = query(call);
    return links.ask(
        snapshot -> {
          Where tagged =
              visible(call, query.domain())
                  .and(LinkConditions.HAS_ANY_TAG, List.of(call.parameter()));
          return choose(snapshot, tagged) == 0 && query.domain() == null
              ? ShlinkProblems.tagNotFound()
              : ofChosen(snapshot, query);
        });
  }

  private Response ofDomain(Call call) {
    try {
      ShlinkApi.domainNamed(call.parameter(), call.domains());
    } catch (Refusal unknown) {
      return ShlinkProblems.domainNotFound();
    }
    return ofLinks(call, call.parameter());
  }

  private Response ofLinks(Call call, @Nullable String domain) {
    VisitQuery query = query(call);
    return links.ask(
        snapshot -> {
          choose(snapshot, visible(call, domain));
          return ofChosen(snapshot, query);
        });
  }

  private Where visible(Call call, @Nullable String domain) {
    return links.visibleTo(call.actor(), ShlinkApi.filter(null, null, domain, call.domains()));
  }

  /** Fills the table {@code chosen}, and tells how many links it has. */
  private static long choose(Snapshot snapshot, Where where) {
    snapshot
        .sql()
        .run(
            "CREATE TEMP TABLE chosen AS SELECT link FROM links WHERE " + where,
            where.parameters());
    return snapshot.sql().one(Long.class, "SELECT count(*) FROM chosen");
  }

  private static Response ofChosen(Snapshot snapshot, VisitQuery query) {
    return answer(query.answer(snapshot, new Where().and("link IN (FROM chosen)")));
  }

  private static VisitQuery query(Call call) {
    return ShlinkFields.bind(call.request().query(), VisitQuery.class);
  }

  private static Response answer(Paging.Data<Visit> visits) {
    return Answers.json(200, Map.of("visits", visits));
  }
}
