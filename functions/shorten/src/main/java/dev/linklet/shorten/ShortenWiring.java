package dev.linklet.shorten;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.audit.Audit;
import dev.linklet.features.audit.AuditRoutes;
import dev.linklet.features.blocks.BlockRoutes;
import dev.linklet.features.callers.Authenticator;
import dev.linklet.features.callers.CallerRoutes;
import dev.linklet.features.callers.Directory;
import dev.linklet.features.callers.Owners;
import dev.linklet.features.campaigns.CampaignRoutes;
import dev.linklet.features.domains.DomainEditor;
import dev.linklet.features.domains.DomainRoutes;
import dev.linklet.features.health.HealthCheck;
import dev.linklet.features.history.HistoryRoutes;
import dev.linklet.features.keys.KeyRoutes;
import dev.linklet.features.keys.Keys;
import dev.linklet.features.legacy.LegacyRoutes;
import dev.linklet.features.links.Links;
import dev.linklet.features.links.change.LeaversLinks;
import dev.linklet.features.migrations.Migrations;
import dev.linklet.features.people.MemberRoutes;
import dev.linklet.features.people.Members;
import dev.linklet.features.routing.Route;
import dev.linklet.features.routing.Router;
import dev.linklet.features.shares.ShareRoutes;
import dev.linklet.features.shares.Shares;
import dev.linklet.features.shlink.ShlinkRoutes;
import dev.linklet.features.webhooks.SubscriptionStore;
import dev.linklet.features.webhooks.WebhookRoutes;
import dev.linklet.features.workspaces.Logos;
import dev.linklet.features.workspaces.WorkspaceRoutes;
import dev.linklet.features.workspaces.Workspaces;
import dev.linklet.shorten.qr.QrRoutes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The one place where the shorten function's features are put together. */
public final class ShortenWiring {
  private final Dependencies instance;
  private final Directory directory;
  private final Migrations migrations;
  private final HealthCheck health;
  private final Shares shares;
  private final Authenticator authenticator;
  private final Workspaces workspaces;

  /** Those that keep one state for all workspaces. */
  private final List<Function<Links, List<Route>>> sharedFeatures = new ArrayList<>();

  private ShortenWiring(Dependencies instance) {
    this.instance = instance;
    this.directory = Directory.of(instance);
    this.migrations = new Migrations(instance);
    this.health = new HealthCheck(instance);
    this.shares = new Shares(instance, directory);
    this.authenticator = new Authenticator(instance, directory, shares::holderOf);
    this.workspaces =
        new Workspaces(
            instance,
            directory.workspaces(),
            workspace -> Links.in(workspace, instance, directory, migrations).hasAny(),
            this::dismiss);
    sharedFeatures.add(BlockRoutes.forEachWorkspace(instance));
  }

  public static Router router(Dependencies instance) {
    var wiring = new ShortenWiring(instance);
    return new Router(wiring::routesIn, wiring.authenticator, instance.settings(), instance.log());
  }

  private List<Route> routesIn(Workspace workspace) {
    Links links = Links.in(workspace, instance, directory, migrations);
    Owners owners = directory.ownersIn(workspace);
    var routes = new ArrayList<>(links.routes());
    routes.addAll(new HistoryRoutes(instance, links, owners).routes());
    routes.addAll(new CampaignRoutes(links.campaigns(), owners).routes());
    routes.addAll(InsightsAddresses.routes());
    routes.addAll(new ShareRoutes(shares).routes());
    routes.addAll(new KeyRoutes(keysOf(workspace)).routes());
    routes.addAll(
        new MemberRoutes(
                membersOf(workspace),
                directory.workspaces(),
                new LeaversLinks(links.bulk(), owners))
            .routes());
    routes.addAll(new CallerRoutes(authenticator, workspaces, instance.settings()).routes());
    routes.addAll(new WorkspaceRoutes(workspaces).routes());
    routes.addAll(new AuditRoutes(new Audit(instance)).routes());
    routes.addAll(
        new DomainRoutes(directory.workspaces(), new DomainEditor(instance, links.targets()))
            .routes());
    routes.addAll(new QrRoutes(links.reader(), new Logos(instance.table())).routes());
    sharedFeatures.forEach(feature -> routes.addAll(feature.apply(links)));
    routes.addAll(new WebhookRoutes(instance, workspace).routes());
    routes.addAll(new ServiceRoutes(health).routes());
    routes.addAll(new LegacyRoutes(links.creator(), links.editor()).routes());
    routes.addAll(new ShlinkRoutes(instance, links, health).routes());
    routes.addAll(new ConsoleRoutes(instance.settings()).routes());
    return routes;
  }

  /** Ends what a deleted workspace leaves behind. */
  private void dismiss(Workspace workspace) {
    membersOf(workspace).dismissAll();
    new SubscriptionStore(instance.table(), workspace).removeAll();
  }

  private Keys keysOf(Workspace workspace) {
    return new Keys(workspace, instance, directory.keys());
  }

  private Members membersOf(Workspace workspace) {
    return new Members(workspace, instance, directory.people(), keysOf(workspace));
  }
}
