package dev.linklet.shorten.api;

import dev.linklet.access.Permission;
import dev.linklet.contract.campaign.CampaignPage;
import dev.linklet.contract.campaign.CampaignResponse;
import dev.linklet.contract.link.PageQuery;
import dev.linklet.contract.link.TagPage;
import dev.linklet.contract.stats.StatsQuery;
import dev.linklet.contract.stats.StatsResponse;
import dev.linklet.http.Response;
import dev.linklet.link.Page;
import dev.linklet.shorten.campaigns.Campaigns;
import dev.linklet.shorten.links.TagSearch;
import dev.linklet.shorten.routing.Answers;
import dev.linklet.shorten.routing.Call;
import dev.linklet.shorten.routing.Route;
import dev.linklet.shorten.stats.Statistics;
import dev.linklet.stats.StatsRange;
import java.util.List;

/** The routes on {@code /campaigns}, and {@code /tags}. */
public record CampaignRoutes(Campaigns campaigns, Statistics statistics, TagSearch tags) {
  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/campaigns", Permission.READ_LINKS)
            .named("listCampaigns", "List campaigns, newest first")
            .query(PageQuery.class)
            .answers(200, "A page", CampaignPage.class)
            .to(this::list),
        Route.of("GET", "/api/v1/campaigns/{name}", Permission.READ_LINKS)
            .slow()
            .named("getCampaign", "A campaign's counts of all time")
            .answers(200, "The campaign", CampaignResponse.class)
            .to(this::get),
        Route.of("GET", "/api/v1/campaigns/{name}/stats", Permission.READ_LINKS)
            .slow()
            .named("getCampaignStats", "A campaign's clicks; by default, of the last 30 days")
            .query(StatsQuery.class)
            .answers(200, "The statistics", StatsResponse.class)
            .to(this::stats),
        Route.of("DELETE", "/api/v1/campaigns/{name}", Permission.WRITE_LINKS)
            .slow()
            .named("deleteCampaign", "Delete a campaign that has no links")
            .answers(204, "Deleted")
            .to(this::delete),
        Route.of("GET", "/api/v1/tags", Permission.READ_LINKS)
            .slow()
            .named("listTags", "List tags in alphabetical order")
            .query(PageQuery.class)
            .answers(200, "A page", TagPage.class)
            .to(this::tags));
  }

  private Response list(Call call) {
    PageQuery query = call.query(PageQuery.class);
    return Answers.json(
        200,
        CampaignPage.of(
            call.sealed(campaigns.list(call.caller(), call.opened(query.cursor()), query.size()))));
  }

  private Response get(Call call) {
    return Answers.json(
        200, CampaignResponse.of(campaigns.totals(call.caller(), call.parameter())));
  }

  private Response stats(Call call) {
    StatsRange range = call.query(StatsQuery.class).toRange();
    return Answers.json(
        200, StatsResponse.of(statistics.ofCampaign(call.caller(), call.parameter(), range)));
  }

  private Response delete(Call call) {
    campaigns.delete(call.caller(), call.parameter());
    return Response.empty(204);
  }

  private Response tags(Call call) {
    PageQuery query = call.query(PageQuery.class);
    Page<String> page =
        call.sealed(tags.list(call.caller(), call.opened(query.cursor()), query.size()));
    return Answers.json(200, new TagPage(page.items(), page.next()));
  }
}
