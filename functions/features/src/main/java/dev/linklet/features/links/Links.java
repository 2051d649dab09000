package dev.linklet.features.links;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.audit.Audit;
import dev.linklet.features.callers.Directory;
import dev.linklet.features.campaigns.CampaignMembers;
import dev.linklet.features.campaigns.CampaignStore;
import dev.linklet.features.campaigns.CampaignUpkeep;
import dev.linklet.features.campaigns.Campaigns;
import dev.linklet.features.clicks.LinkNotes;
import dev.linklet.features.clicks.TotalStore;
import dev.linklet.features.links.change.BulkEditor;
import dev.linklet.features.links.change.BulkEffects;
import dev.linklet.features.links.change.LinkEditor;
import dev.linklet.features.links.change.LinkEraser;
import dev.linklet.features.links.codes.CodeCounter;
import dev.linklet.features.links.codes.CodeGenerator;
import dev.linklet.features.links.create.BatchCreator;
import dev.linklet.features.links.create.CodeClaims;
import dev.linklet.features.links.create.LinkCreator;
import dev.linklet.features.links.create.LinkReplacer;
import dev.linklet.features.links.find.LinkReader;
import dev.linklet.features.links.find.LinkSearch;
import dev.linklet.features.links.find.LinkSources;
import dev.linklet.features.links.find.TagSearch;
import dev.linklet.features.links.store.CodeHolds;
import dev.linklet.features.links.store.EarlierLinks;
import dev.linklet.features.links.store.HeldCodes;
import dev.linklet.features.links.store.HistoryStore;
import dev.linklet.features.links.store.LinkIndex;
import dev.linklet.features.links.store.LinkIndexer;
import dev.linklet.features.links.store.LinkStore;
import dev.linklet.features.links.store.LinkWriter;
import dev.linklet.features.links.store.Reservations;
import dev.linklet.features.links.targets.TargetRules;
import dev.linklet.features.migrations.Migrations;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.table.Table;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;

/** One workspace's use cases on links. Other features reach links through these. */
public record Links(
    LinkCreator creator,
    BatchCreator batches,
    LinkReader reader,
    LinkSearch search,
    TagSearch tags,
    LinkEditor editor,
    LinkEraser eraser,
    BulkEditor bulk,
    Campaigns campaigns,
    LinkWriter writer,
    TargetRules targets) {
  public static Links in(
      Workspace workspace, Dependencies instance, Directory directory, Migrations migrations) {
    Settings settings = instance.settings();
    Table table = instance.table();
    InstantSource clock = instance.clock();
    Log log = instance.log();
    var links = new LinkStore(table, workspace);
    var index = new LinkIndex(table, workspace);
    var reservations = new Reservations(table, workspace);
    var earlier = new EarlierLinks(table, workspace);
    var campaignStore = new CampaignStore(table, workspace);
    var holds = new CodeHolds(table);
    var audit = new Audit(instance);
    var targets = new TargetRules(settings);
    var reader = new LinkReader(workspace, instance, directory.ownersIn(workspace));
    var sources = new LinkSources(links, index, migrations, earlier, reservations, campaignStore);
    var search = new LinkSearch(sources, reader, settings, clock);
    var campaigns =
        new Campaigns(
            campaignStore,
            new TotalStore(table),
            migrations,
            name -> sources.sampleOf(name, clock.instant()),
            clock);
    var indexer = new LinkIndexer(index, settings.retention(), log);
    var heldCodes = new HeldCodes(holds, settings.retention());
    var writer =
        new LinkWriter(
            links,
            indexer,
            new HistoryStore(table),
            earlier,
            heldCodes,
            new LinkNotes(instance),
            instance.cache(),
            instance.events(),
            clock,
            settings.retention());
    var codes = new CodeGenerator(settings.codes(), new CodeCounter(table), holds);
    var claims = new CodeClaims(writer, indexer, reservations, codes, heldCodes, clock);
    var editor = new LinkEditor(writer, reader, targets, directory, audit, settings, clock);
    var creator =
        new LinkCreator(
            claims,
            new LinkReplacer(claims, editor),
            new CampaignMembers(campaignStore, clock, log),
            reader,
            targets,
            directory.workspaces(),
            settings,
            clock);
    var eraser = new LinkEraser(writer, holds, audit, clock);
    return new Links(
        creator,
        new BatchCreator(creator, reader, settings, log),
        reader,
        search,
        new TagSearch(sources, index, clock),
        editor,
        eraser,
        new BulkEditor(
            search,
            editor,
            eraser,
            new BulkEffects(new CampaignUpkeep(campaigns), audit),
            clock,
            log),
        campaigns,
        writer,
        targets);
  }

  public List<Route> routes() {
    return Stream.concat(
            new LinkRoutes(creator, reader, search, tags, editor, eraser).routes().stream(),
            new BatchRoutes(batches, bulk).routes().stream())
        .toList();
  }

  /** Deleted ones do not count. */
  public boolean hasAny() {
    return !search.sources().sample(search.clock().instant()).isEmpty();
  }
}
