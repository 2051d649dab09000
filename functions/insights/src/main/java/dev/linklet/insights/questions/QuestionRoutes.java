package dev.linklet.insights.questions;

import dev.linklet.contract.insights.ClickFilter;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.contract.insights.EventPage;
import dev.linklet.contract.insights.EventQuery;
import dev.linklet.contract.insights.InsightsQuery;
import dev.linklet.contract.insights.InsightsResponse;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.core.actor.Permission;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.http.Response;
import java.util.List;

/** The routes that ask across all clicks. */
public record QuestionRoutes(Insights insights, Events events) {
  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/insights", Permission.READ_INSIGHTS)
            .slow()
            .named(
                "getInsights",
                "Totals, a series and breakdowns of any clicks; by default, of the last 30 days")
            .query(InsightsQuery.class)
            .filters(Dimension.fields())
            .answers(200, "The figures", InsightsResponse.class)
            .to(
                call ->
                    Answers.json(
                        200,
                        insights.answer(
                            call.actor(), call.query(InsightsQuery.class), filter(call)))),
        Route.of("GET", "/api/v1/events", Permission.READ_LINKS)
            .slow()
            .named("listEvents", "List clicks, oldest first; by default, of the last 30 days")
            .query(EventQuery.class)
            .filters(Dimension.fields())
            .answers(200, "A page of events", EventPage.class)
            .to(this::listEvents));
  }

  private Response listEvents(Call call) {
    EventQuery query = call.query(EventQuery.class);
    EventPage page = events.list(call.actor(), query, filter(call), call.opened(query.cursor()));
    return Answers.json(
        200, new EventPage(page.events(), call.sealed(page.next()), page.since(), page.partial()));
  }

  private static ClickFilter filter(Call call) {
    return ClickFilter.read(ApiJson.tree(call.filters()));
  }
}
