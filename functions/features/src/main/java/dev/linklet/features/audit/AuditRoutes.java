package dev.linklet.features.audit;

import dev.linklet.contract.audit.AuditPage;
import dev.linklet.contract.audit.AuditQuery;
import dev.linklet.core.actor.Permission;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;

/** The route that reads the audit. */
public record AuditRoutes(Audit audit) {
  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/audit", Permission.READ_AUDIT)
            .slow()
            .named("getAudit", "Who signed in or changed what in the last two years, newest first")
            .query(AuditQuery.class)
            .answers(200, "A page", AuditPage.class)
            .to(this::list));
  }

  private Response list(Call call) {
    AuditQuery query = call.query(AuditQuery.class);
    Page<AuditPage.AuditEntry> page =
        call.sealed(
            audit.list(
                call.actor(),
                query.from() == null ? null : time("from", query.from(), 0),
                query.to() == null ? null : time("to", query.to(), 1),
                query.by(),
                call.opened(query.page().cursor()),
                query.page().size()));
    return Answers.json(200, new AuditPage(page.items(), page.next()));
  }

  /** A date stands for the start of the day that is so many days later. */
  private static Instant time(String name, String text, int daysLater) {
    return text.contains(":")
        ? Values.time(name, text)
        : Values.date(name, text).plusDays(daysLater).atStartOfDay(ZoneOffset.UTC).toInstant();
  }
}
