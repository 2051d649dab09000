package dev.linklet.bench;

import dev.linklet.contract.files.Dataset;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.Code;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.link.Change;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.Origin;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.DefaultLife;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.core.option.LinkType;
import dev.linklet.core.target.Target;
import dev.linklet.features.links.store.LinkStore;
import dev.linklet.insights.catalogue.LinkRows;
import dev.linklet.insights.engine.Engine;
import dev.linklet.insights.files.ClickFiles;
import dev.linklet.insights.recording.Fold;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.objects.ObjectStore;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.UUID;

/**
 * Links with a number each, made a second apart. A third are for a newsletter, half are personal,
 * one in twenty is secret, and two thirds have clicks.
 */
record MadeUpLinks(Dependencies dependencies, int count, Instant end) {
  private static final String TOTALS =
      """
      INSERT INTO new_totals BY NAME
      SELECT link, hash(link) % 100000 AS clicks, created_at AS last_click FROM new_links WHERE hash(link, 1) % 3 > 0
      """;

  void writeTo(ObjectStore objects, Path workFolder) {
    var rows = new LinkRows(dependencies.settings());
    try (var engine = new Engine(workFolder)) {
      var files = new ClickFiles(objects, engine, dependencies.clock());
      files.change(
          batch -> {
            Concurrently.chunks(BenchServers.numbers(count), 10_000)
                .forEach(
                    numbers ->
                        batch
                            .snapshot()
                            .add(
                                Dataset.LINKS,
                                numbers.stream().map(n -> rows.of(link(n))).toList()));
            batch.snapshot().use(Dataset.TOTALS).run(TOTALS);
          });
      double micros = Figures.medianMicros(1, _call -> files.change(Fold::fold));
      System.out.printf(Locale.ROOT, "Folding %d links: %.1f s%n", count, micros / 1e6);
    }
  }

  /** Puts one of them into the table. */
  void store(UUID id) {
    StoredLink stored = link((int) id.getLeastSignificantBits());
    new LinkStore(dependencies.table(), Workspace.DEFAULT)
        .replace(StoredLink.empty(stored.address()), stored);
  }

  private StoredLink link(int n) {
    var random = new SplittableRandom(n);
    var id = new UUID(random.nextLong(), (random.nextLong() << 32) | n);
    var address = LinkAddress.of(new Code(Long.toString(random.nextLong() >>> 24, 36)));
    Instant made = end.minusSeconds(count - n);
    LinkOptions options =
        LinkPatch.EMPTY
            .with(
                LinkPatch.URL,
                "https://shop.example.com/sale/"
                    + n
                    + "?utm_source="
                    + (n % 3 == 0 ? "newsletter" : "sms"))
            .with(LinkPatch.TYPE, n % 20 == 0 ? LinkType.ONCE : LinkType.NORMAL)
            .with(LinkPatch.TITLE, "Offer item-" + n + "-a")
            .with(LinkPatch.TAGS, List.of("t" + n % 7))
            .newOptions(
                new LinkPatch.Context(
                    made, made, DefaultLife.of(Duration.ofDays(365)), Target::new));
    var origin = new Origin(made, null, null, n % 2 == 0 ? "customer-" + n : null, 0, null, true);
    return StoredLink.empty(address)
        .holding(
            new Link(id, Workspace.DEFAULT, address, origin, "admin", false, options, 0),
            dependencies.settings().retention(),
            Change.of(Change.Action.CREATED, made, "admin"));
  }
}
