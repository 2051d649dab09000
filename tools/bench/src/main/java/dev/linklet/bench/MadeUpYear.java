package dev.linklet.bench;

import dev.linklet.contract.files.Dataset;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.insights.engine.Engine;
import dev.linklet.insights.engine.Sql;
import dev.linklet.insights.files.ClickFiles;
import dev.linklet.insights.recording.Fold;
import dev.linklet.platform.objects.ObjectStore;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.shorten.ShortenHandler;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/**
 * A year of clicks up to now, ten for each link. One link in twenty is secret, and half are in one
 * of 20 campaigns.
 */
record MadeUpYear(BenchServers servers, Dependencies dependencies) {
  static final long CLICKS = Long.getLong("bench.clicks", 10_000_000);
  private static final int CAMPAIGNS = 20;

  private static final String LINK_ROWS =
      """
      INSERT INTO new_links BY NAME
      SELECT md5(range::VARCHAR)::UUID::VARCHAR AS link, 'default' AS workspace, 1 AS revision, 'm' || range AS code,
        'Link ' || range AS title, ['t' || range % 7] AS tags, 'admin' AS owner, campaign, campaign_id,
        range % 20 = 0 AS secret, false AS personal, false AS erased, false AS outlived
      FROM range($count) LEFT JOIN campaigns ON number = hash(range) % 40
      """;

  private static final String CLICK_ROWS =
      """
      INSERT INTO new_clicks BY NAME
      SELECT $now - to_seconds(range * 31536000 // $count) AS time, md5((hash(range) % ($count // 10))::VARCHAR)::UUID::VARCHAR AS link,
        'bench' AS writer, range AS number, hash(range, 1) % 20 = 0 AS bot, hex(hash(range // 2)) AS visitor, 'link' AS trigger,
        hash(link) // 2 AS target, ['DE', 'US', 'IN'][range % 3 + 1] AS country, ['phone', 'desktop'][range // 7 % 2 + 1] AS device,
        'Mobile Safari' AS browser, 'iOS' AS system, 'r' || hash(range, 2) % 200 || '.example' AS referrer,
        'shop.example.com' AS target_host, 's' || hash(link) % 8 AS utm_source
      FROM range($count)
      """;

  private record Campaign(long number, String campaign, UUID campaignId) {}

  /** The made-up links are not in the table, so their totals stay in the files. */
  void writeTo(ObjectStore objects, long clicks) throws IOException {
    List<Campaign> campaigns =
        BenchServers.numbers(CAMPAIGNS).stream().map(this::campaign).toList();
    try (var engine = new Engine(servers.folder("filling"))) {
      var files = new ClickFiles(objects, engine, dependencies.clock());
      files.change(
          batch -> {
            Sql sql =
                batch
                    .snapshot()
                    .use(Dataset.CLICKS, Dataset.TARGETS, Dataset.LINKS, Dataset.TOTALS);
            sql.create("campaigns", Campaign.class, campaigns);
            sql.run(LINK_ROWS, "count", clicks / 10);
            sql.run(CLICK_ROWS, "count", clicks, "now", dependencies.clock().instant());
            sql.run("INSERT INTO new_totals BY NAME SELECT link FROM new_links");
          });
      double micros = Figures.medianMicros(1, _call -> files.change(Fold::fold));
      System.out.printf(Locale.ROOT, "Folding %d clicks: %.1f s%n", clicks, micros / 1e6);
    }
  }

  private Campaign campaign(int number) {
    String name = "c" + number;
    BenchServers.create(new ShortenHandler(dependencies), Map.of("campaign", name));
    return new Campaign(
        number,
        name,
        dependencies.table().query(ItemKind.ANY.partition("campaign#" + name)).get(0).id("id"));
  }
}
