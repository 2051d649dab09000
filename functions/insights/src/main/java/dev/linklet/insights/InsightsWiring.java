package dev.linklet.insights;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.Domains;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.callers.Authenticator;
import dev.linklet.features.callers.Directory;
import dev.linklet.features.callers.Owners;
import dev.linklet.features.campaigns.Campaigns;
import dev.linklet.features.clicks.LinkNotes;
import dev.linklet.features.clicks.TargetNames;
import dev.linklet.features.links.Links;
import dev.linklet.features.links.store.AllLinks;
import dev.linklet.features.migrations.Migrations;
import dev.linklet.features.routing.Route;
import dev.linklet.features.routing.Router;
import dev.linklet.features.shares.Shares;
import dev.linklet.insights.catalogue.Catalogue;
import dev.linklet.insights.catalogue.LinkRows;
import dev.linklet.insights.engine.Engine;
import dev.linklet.insights.files.ClickFiles;
import dev.linklet.insights.migrations.ReleasedItems;
import dev.linklet.insights.questions.Events;
import dev.linklet.insights.questions.Figures;
import dev.linklet.insights.questions.GroupNames;
import dev.linklet.insights.questions.Insights;
import dev.linklet.insights.questions.QuestionRoutes;
import dev.linklet.insights.search.LinkConditions;
import dev.linklet.insights.search.LinkFinder;
import dev.linklet.insights.search.SearchRoutes;
import dev.linklet.insights.shlink.ShlinkListRoutes;
import dev.linklet.insights.statistics.DailyReports;
import dev.linklet.insights.statistics.ReportLinks;
import dev.linklet.insights.statistics.ReportRoutes;
import dev.linklet.insights.statistics.Statistics;
import dev.linklet.platform.objects.ObjectStore;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;

/** The one place where the insights function's parts are put together. */
public final class InsightsWiring {
  private final Dependencies instance;
  private final ClickFiles files;
  private final Directory directory;
  private final Migrations migrations;
  private final Catalogue catalogue;
  private final Shares shares;

  public InsightsWiring(Dependencies instance, ObjectStore objects, Engine engine) {
    Settings settings = instance.settings();
    this.instance = instance;
    this.files = new ClickFiles(objects, engine, instance.clock());
    this.directory = Directory.of(instance);
    this.migrations = new Migrations(instance);
    this.shares = new Shares(instance, directory);
    this.catalogue =
        new Catalogue(new AllLinks(instance.table()), new LinkRows(settings), settings.retention());
  }

  public Router router() {
    return new Router(
        this::routesIn,
        new Authenticator(instance, directory, shares::holderOf),
        instance.settings(),
        instance.log());
  }

  Recorder recorder() {
    return new Recorder(instance, files, catalogue, migrations);
  }

  private List<Route> routesIn(Workspace workspace) {
    var notes = new LinkNotes(instance);
    var figures = new Figures(files, catalogue, notes, migrations, new ReleasedItems(instance));
    Links links = Links.in(workspace, instance, directory, migrations);
    Campaigns campaigns = links.campaigns();
    Owners owners = directory.ownersIn(workspace);
    Settings settings = instance.settings();
    Domains domains = settings.domains();
    InstantSource clock = instance.clock();
    var names = new GroupNames(owners, settings.fileSeal(), domains);
    var routes =
        new ArrayList<>(
            new ReportRoutes(
                    new Statistics(links.reader(), campaigns, figures, domains, clock),
                    new DailyReports(
                        figures,
                        new ReportLinks(links.reader().links(), new TargetNames(settings)),
                        clock))
                .routes());
    routes.addAll(
        new QuestionRoutes(
                new Insights(figures, shares, campaigns, names, domains, clock),
                new Events(figures, campaigns, names, domains, clock))
            .routes());
    var finder =
        new LinkFinder(
            files,
            catalogue,
            notes,
            migrations,
            new LinkConditions(catalogue.rows().text(), owners, settings.retention(), clock),
            links.search());
    routes.addAll(new SearchRoutes(finder).routes());
    routes.addAll(new ShlinkListRoutes(finder, clock).routes());
    return routes;
  }
}
