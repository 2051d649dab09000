package dev.linklet.shorten;

import dev.linklet.event.Log;
import dev.linklet.lambda.Dependencies;
import dev.linklet.lambda.Stores;
import dev.linklet.link.Backfill;
import dev.linklet.link.LinkCache;
import dev.linklet.settings.Settings;
import dev.linklet.shorten.api.BatchRoutes;
import dev.linklet.shorten.api.BlockRoutes;
import dev.linklet.shorten.api.CampaignRoutes;
import dev.linklet.shorten.api.HistoryRoutes;
import dev.linklet.shorten.api.KeyRoutes;
import dev.linklet.shorten.api.LinkRoutes;
import dev.linklet.shorten.api.ReportRoutes;
import dev.linklet.shorten.api.ServiceRoutes;
import dev.linklet.shorten.api.WebhookRoutes;
import dev.linklet.shorten.campaigns.Campaigns;
import dev.linklet.shorten.codes.CodeGenerator;
import dev.linklet.shorten.console.ConsoleRoutes;
import dev.linklet.shorten.health.HealthCheck;
import dev.linklet.shorten.keys.AnonymousCreates;
import dev.linklet.shorten.keys.Keys;
import dev.linklet.shorten.keys.KnownKeys;
import dev.linklet.shorten.legacy.LegacyRoutes;
import dev.linklet.shorten.links.BatchCreator;
import dev.linklet.shorten.links.BulkEditor;
import dev.linklet.shorten.links.CampaignMembers;
import dev.linklet.shorten.links.CodeClaims;
import dev.linklet.shorten.links.HeldCodes;
import dev.linklet.shorten.links.LinkCreator;
import dev.linklet.shorten.links.LinkEditor;
import dev.linklet.shorten.links.LinkEraser;
import dev.linklet.shorten.links.LinkHistory;
import dev.linklet.shorten.links.LinkIndexer;
import dev.linklet.shorten.links.LinkReader;
import dev.linklet.shorten.links.LinkSearch;
import dev.linklet.shorten.links.LinkSources;
import dev.linklet.shorten.links.LinkWriter;
import dev.linklet.shorten.links.NumberedPages;
import dev.linklet.shorten.links.TagSearch;
import dev.linklet.shorten.routing.Authenticator;
import dev.linklet.shorten.routing.Cors;
import dev.linklet.shorten.routing.Route;
import dev.linklet.shorten.routing.Router;
import dev.linklet.shorten.shlink.ShlinkServiceRoutes;
import dev.linklet.shorten.shlink.ShortUrlRoutes;
import dev.linklet.shorten.stats.DailyReports;
import dev.linklet.shorten.stats.Statistics;
import dev.linklet.shorten.targets.Blocks;
import dev.linklet.shorten.targets.TargetRules;
import dev.linklet.shorten.webhooks.Webhooks;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;

/** The one place where the shorten function's parts are put together. */
public final class ShortenWiring {
  private ShortenWiring() {}

  public static Router router(Dependencies dependencies) {
    Settings settings = dependencies.settings();
    Stores stores = dependencies.stores();
    LinkCache cache = dependencies.cache();
    InstantSource clock = dependencies.clock();
    Log log = dependencies.log();

    var knownKeys = new KnownKeys(stores.keys(), settings.adminKeySha256(), clock);
    var blocks = new Blocks(stores.blocks(), clock);
    var targets = new TargetRules(settings, blocks::isBlocked);

    var reader = new LinkReader(stores.links(), stores.clicks(), knownKeys, settings, clock, log);
    Backfill tagBackfill =
        Backfill.ofTags(stores.index(), stores.links(), stores.backfills(), clock);
    var sources =
        new LinkSources(
            stores.links(),
            stores.index(),
            tagBackfill,
            stores.history(),
            stores.reservations(),
            stores.campaigns());
    var search = new LinkSearch(sources, reader, settings, clock);
    var tags = new TagSearch(sources, stores.index(), search, clock);
    var campaigns = new Campaigns(stores.campaigns(), stores.clicks(), sources, clock);
    var statistics = new Statistics(reader, search, campaigns, stores.clicks(), clock);

    var indexer = new LinkIndexer(stores.index(), stores.reservations(), settings.retention(), log);
    var heldCodes = new HeldCodes(stores.holds(), settings.retention());
    var writer =
        new LinkWriter(
            stores.links(),
            indexer,
            stores.history(),
            heldCodes,
            stores.clicks(),
            cache,
            log,
            clock,
            settings.retention());
    var codes = new CodeGenerator(settings.codes(), stores.codeCounter(), stores.holds());
    var claims = new CodeClaims(writer, indexer, stores.reservations(), codes, heldCodes, clock);
    var members = new CampaignMembers(stores.campaigns(), clock, log);
    var creator = new LinkCreator(claims, members, reader, targets, settings, clock);
    var editor = new LinkEditor(writer, reader, targets, knownKeys, settings, clock);
    var eraser =
        new LinkEraser(writer, stores.history(), stores.clicks(), stores.holds(), log, clock);
    var history =
        new LinkHistory(stores.history(), writer, reader, targets, members, knownKeys, clock);

    var batches = new BatchCreator(creator, reader, settings, log);
    var health = new HealthCheck(stores.links(), cache, log, clock);

    List<Route> routes =
        Stream.of(
                new LinkRoutes(creator, reader, search, editor, eraser).routes(),
                new HistoryRoutes(history).routes(),
                new BatchRoutes(batches, new BulkEditor(search, editor, eraser, clock, log))
                    .routes(),
                new CampaignRoutes(campaigns, statistics, tags).routes(),
                new ReportRoutes(
                        statistics, new DailyReports(stores.links(), stores.clicks(), clock))
                    .routes(),
                new KeyRoutes(new Keys(stores.keys(), knownKeys, clock)).routes(),
                new BlockRoutes(blocks).routes(),
                new WebhookRoutes(
                        new Webhooks(
                            stores.webhooks(), settings.webhooksAllowPrivate(), log, clock))
                    .routes(),
                new ServiceRoutes(health, settings).routes(),
                new LegacyRoutes(creator, editor).routes(),
                new ShortUrlRoutes(
                        creator,
                        batches,
                        reader,
                        new NumberedPages(search, reader),
                        editor,
                        settings.codes(),
                        clock)
                    .routes(),
                new ShlinkServiceRoutes(tags, health, settings).routes(),
                new ConsoleRoutes(settings).routes())
            .flatMap(List::stream)
            .toList();
    var anonymous = new AnonymousCreates(stores.rates(), settings, clock);
    return new Router(
        routes,
        new Authenticator(knownKeys, anonymous, settings.originSecret()),
        new Cors(settings.corsOrigins()),
        settings.domains(),
        settings.cursorSeal(),
        log);
  }
}
