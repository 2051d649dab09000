package dev.linklet.insights.catalogue;

import dev.linklet.insights.engine.Sql;
import java.util.Set;
import java.util.UUID;
import java.util.stream.LongStream;

/**
 * A link that was deleted or has ended leaves the table when its code goes to another, and nothing
 * is logged about it. It shows only in what is then read at its address.
 */
final class ReplacedLinks {
  private static final String FIND =
      """
      CREATE OR REPLACE TEMP TABLE replaced AS
      SELECT link FROM links_revisions SEMI JOIN addresses USING (address_hash) ANTI JOIN present USING (link)
      """;

  private static final String UNLIST =
      """
      INSERT INTO new_links
      SELECT * REPLACE (revision + 1 AS revision, NULL AS type)
      FROM links_in('replaced') SEMI JOIN addresses USING (address_hash)
      WHERE type IS NOT NULL
      """;

  private record Address(long addressHash) {}

  private record Present(UUID link) {}

  private ReplacedLinks() {}

  /**
   * Takes out of searches every link that had one of these addresses and is not {@code present}.
   */
  static void unlist(Sql sql, LongStream addressHashes, Set<UUID> present) {
    sql.create("addresses", Address.class, addressHashes.mapToObj(Address::new).toList());
    sql.create("present", Present.class, present.stream().map(Present::new).toList());
    sql.run(FIND);
    // Nearly always there is none, and whole rows are slow to read.
    if (sql.one(Long.class, "SELECT count(*) FROM replaced") > 0) {
      sql.run(UNLIST);
    }
  }
}
