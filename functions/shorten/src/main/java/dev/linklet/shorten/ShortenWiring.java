package dev.linklet.shorten;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.access.Authenticator;
import dev.linklet.features.access.KeyRoutes;
import dev.linklet.features.access.KeyStore;
import dev.linklet.features.access.KnownKeys;
import dev.linklet.features.blocks.BlockRoutes;
import dev.linklet.features.campaigns.CampaignRoutes;
import dev.linklet.features.campaigns.Campaigns;
import dev.linklet.features.health.HealthCheck;
import dev.linklet.features.history.HistoryRoutes;
import dev.linklet.features.legacy.LegacyRoutes;
import dev.linklet.features.links.Links;
import dev.linklet.features.migrations.Migrations;
import dev.linklet.features.routing.Route;
import dev.linklet.features.routing.Router;
import dev.linklet.features.shares.ShareRoutes;
import dev.linklet.features.shares.Shares;
import dev.linklet.features.shlink.ShlinkRoutes;
import dev.linklet.features.webhooks.WebhookRoutes;
import java.util.ArrayList;
import java.util.List;

/** The one place where the shorten function's features are put together. */
public final class ShortenWiring {
  private final Dependencies instance;
  private final KnownKeys keys;
  private final Migrations migrations;
  private final HealthCheck health;
  private final Shares shares;

  private ShortenWiring(Dependencies instance) {
    this.instance = instance;
    this.keys =
        new KnownKeys(
            new KeyStore(instance.table()), instance.settings().adminKeySha256(), instance.clock());
    this.migrations = new Migrations(instance);
    this.health = new HealthCheck(instance);
    this.shares = new Shares(instance, keys);
  }

  public static Router router(Dependencies instance) {
    var wiring = new ShortenWiring(instance);
    return new Router(
        wiring::routesIn,
        new Authenticator(instance, wiring.keys, wiring.shares::holderOf)::admit,
        instance.settings(),
        instance.log());
  }

  private List<Route> routesIn(Workspace workspace) {
    Links links = Links.in(workspace, instance, keys, migrations);
    var campaigns = new Campaigns(workspace, instance, migrations, links::sampleOfCampaign);

    var routes = new ArrayList<>(links.routes());
    routes.addAll(new HistoryRoutes(instance, links, keys).routes());
    routes.addAll(new CampaignRoutes(campaigns, keys).routes());
    routes.addAll(InsightsAddresses.routes());
    routes.addAll(new ShareRoutes(shares).routes());
    routes.addAll(new KeyRoutes(instance, keys).routes());
    routes.addAll(new BlockRoutes(instance, links.targets()).routes());
    routes.addAll(new WebhookRoutes(instance, workspace).routes());
    routes.addAll(new ServiceRoutes(health, instance.settings()).routes());
    routes.addAll(new LegacyRoutes(links.creator(), links.editor()).routes());
    routes.addAll(new ShlinkRoutes(instance, links, health).routes());
    routes.addAll(new ConsoleRoutes(instance.settings()).routes());
    return routes;
  }
}
