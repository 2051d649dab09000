package dev.linklet.features.campaigns;

import dev.linklet.contract.campaign.CampaignPage;
import dev.linklet.contract.campaign.CampaignResponse;
import dev.linklet.contract.link.PageQuery;
import dev.linklet.core.actor.Permission;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.table.Page;
import java.util.List;

/** The routes on {@code /campaigns}. */
public record CampaignRoutes(Campaigns campaigns) {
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
        Route.of("DELETE", "/api/v1/campaigns/{name}", Permission.WRITE_LINKS)
            .slow()
            .named("deleteCampaign", "Delete a campaign that has no links")
            .answers(204, "Deleted")
            .to(this::delete));
  }

  private Response list(Call call) {
    PageQuery query = call.query(PageQuery.class);
    Page<CampaignPage.CampaignName> page =
        call.sealed(campaigns.list(call.actor(), call.opened(query.cursor()), query.size()))
            .map(campaign -> new CampaignPage.CampaignName(campaign.name(), campaign.createdAt()));
    return Answers.json(200, new CampaignPage(page.items(), page.next()));
  }

  private Response get(Call call) {
    CampaignTotals totals = campaigns.totals(call.actor(), call.parameter());
    Campaign campaign = totals.campaign();
    return Answers.json(
        200,
        new CampaignResponse(
            campaign.name(),
            campaign.createdAt(),
            totals.counts().links(),
            totals.counts().linksClicked(),
            totals.counts().clicks(),
            campaign.owner()));
  }

  private Response delete(Call call) {
    campaigns.delete(call.actor(), call.parameter());
    return Response.empty(204);
  }
}
