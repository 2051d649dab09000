package dev.linklet.features.campaigns;

import dev.linklet.contract.campaign.CampaignEdit;
import dev.linklet.contract.campaign.CampaignPage;
import dev.linklet.contract.campaign.CampaignResponse;
import dev.linklet.contract.link.PageQuery;
import dev.linklet.core.actor.Permission;
import dev.linklet.features.callers.Owners;
import dev.linklet.features.clicks.CampaignTotal;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.table.Page;
import java.util.List;

/** The routes on {@code /campaigns}. */
public record CampaignRoutes(Campaigns campaigns, Owners owners) {
  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/campaigns", Permission.READ_LINKS)
            .named("listCampaigns", "List campaigns, newest first")
            .query(PageQuery.class)
            .answers(200, "A page", CampaignPage.class)
            .to(this::list),
        Route.of("GET", "/api/v1/campaigns/{name}", Permission.READ_LINKS)
            .slow()
            .named("getCampaign", "A campaign's counts, and how it was made")
            .answers(200, "The campaign", CampaignResponse.class)
            .to(this::get),
        Route.of("PUT", "/api/v1/campaigns/{name}", Permission.WRITE_LINKS)
            .slow()
            .named("putCampaign", "Store how a campaign is made, and begin it if it is new")
            .body(CampaignEdit.class)
            .answers(200, "The campaign", CampaignResponse.class)
            .to(this::put),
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
    return render(campaigns.details(call.actor(), call.parameter()));
  }

  private Response put(Call call) {
    return render(
        campaigns.putRecipe(
            call.actor(), call.parameter(), call.body(CampaignEdit.class).recipe()));
  }

  private Response render(CampaignDetails details) {
    Campaign campaign = details.campaign();
    CampaignTotal counts = details.counts();
    return Answers.json(
        200,
        new CampaignResponse(
            campaign.name(),
            campaign.createdAt(),
            counts.links(),
            counts.linksClicked(),
            counts.clicks(),
            campaign.owner(),
            owners.nameOf(campaign.owner()),
            counts.liveLinks(),
            counts.liveLinksClicked(),
            details.linksHidden(),
            campaign.recipe()));
  }

  private Response delete(Call call) {
    campaigns.delete(call.actor(), call.parameter());
    return Response.empty(204);
  }
}
