package dev.linklet.cli.imports;

import dev.linklet.cli.client.Api;
import dev.linklet.contract.campaign.CampaignEdit;
import dev.linklet.contract.campaign.CampaignResponse;
import dev.linklet.contract.campaign.Recipe;
import java.io.IOException;
import java.util.Map;
import java.util.function.Consumer;

/** Gives a backup's campaigns their recipes again. Like a link, none is overwritten. */
final class BackupRecipes {
  private BackupRecipes() {}

  /** Comes after the links, whose owners begin the campaigns. Tells whether none failed. */
  static boolean restore(Api api, Map<String, Recipe> recipes, Consumer<String> tell)
      throws IOException {
    boolean whole = true;
    for (Map.Entry<String, Recipe> each : recipes.entrySet()) {
      String path = "/campaigns/" + each.getKey();
      Recipe present =
          api.find(path, CampaignResponse.class).map(CampaignResponse::recipe).orElse(null);
      try {
        if (present == null) {
          api.sendUntilAnswered(
              "PUT", path, new CampaignEdit(each.getValue()), CampaignResponse.class);
        } else if (!present.equals(each.getValue())) {
          tell.accept(
              "The campaign " + each.getKey() + " has another recipe, which stays as it is.");
        }
      } catch (Api.Refused refused) {
        tell.accept(
            "The recipe of " + each.getKey() + " was not restored. " + refused.getMessage() + ".");
        whole = false;
      }
    }
    return whole;
  }
}
