package dev.linklet.cli.campaigns;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.batch.BatchClient;
import dev.linklet.cli.campaigns.list.Survey;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.contract.campaign.CampaignPage;
import dev.linklet.contract.campaign.CampaignResponse;
import dev.linklet.contract.campaign.Recipe;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.link.NewLink;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the service has of a campaign before a run.
 *
 * @param campaign null if it is new
 * @param someLinks a few of its newest
 */
record EarlierRuns(
    Api api, String name, @Nullable CampaignResponse campaign, List<LinkResponse> someLinks) {
  private static final int SAMPLE = 20;

  /** Refuses a campaign whose links this key cannot see. */
  static EarlierRuns read(Api api, String name) throws IOException {
    CampaignResponse campaign = api.find("/campaigns/" + name, CampaignResponse.class).orElse(null);
    var links = new ArrayList<LinkResponse>();
    if (campaign != null) {
      if (campaign.linksHidden()) {
        throw NamedCampaignCommand.hidden(campaign);
      }
      api.eachLink(
          new Query().with("campaign", name).with("limit", SAMPLE),
          link -> links.add(link) && links.size() < SAMPLE);
    }
    return new EarlierRuns(api, name, campaign, links);
  }

  @Nullable Recipe recipe() {
    return campaign == null ? null : campaign.recipe();
  }

  /** Whether it has numbered links, and nothing says which rows they were made for. */
  boolean hasUnknownRows() {
    return Optional.ofNullable(recipe()).map(Recipe::rowsHash).isEmpty()
        && someLinks.stream().anyMatch(link -> String.valueOf(link.externalId()).matches("\\d+"));
  }

  /** Only the service can tell, which it does when a link's create is repeated. */
  boolean hasAnotherPassword(String password) throws IOException {
    Optional<LinkResponse> locked =
        someLinks.stream()
            .filter(link -> link.hasPassword() && link.externalId() != null)
            .findFirst();
    if (locked.isEmpty()) {
      return false;
    }
    ObjectNode repeat =
        JsonNodeFactory.instance
            .objectNode()
            .put("campaign", name)
            .put("externalId", locked.get().externalId())
            .put("url", locked.get().url())
            .put("password", password);
    return new BatchClient(api, /* dryRun= */ false)
        .problemWith(ApiJson.bind(repeat, false, NewLink.class))
        .filter(problem -> "password".equals(problem.field()))
        .isPresent();
  }

  /** Names and ids that differ only in letter case. */
  List<String> warnings(Survey survey) throws IOException {
    var warnings = new ArrayList<String>();
    if (campaign == null) {
      CampaignTable.all(api).stream()
          .map(CampaignPage.CampaignName::name)
          .filter(name::equalsIgnoreCase)
          .forEach(
              other ->
                  warnings.add(
                      "There is a campaign "
                          + other
                          + " already. Letter case counts, so "
                          + name
                          + " will be another, with links of its own."));
    }
    boolean sameList =
        Optional.ofNullable(recipe())
            .map(Recipe::rowsHash)
            .filter(survey.rowsHash()::equals)
            .isPresent();
    if (!someLinks.isEmpty() && !sameList && !survey.addresses().isEmpty()) {
      api.eachLink(
          new Query().with("campaign", name).with("limit", 1000),
          link -> {
            Optional.ofNullable(link.externalId()).ifPresent(survey.addresses()::compare);
            return true;
          });
    }
    survey.addresses().warning().ifPresent(warnings::add);
    return warnings;
  }
}
