package dev.linklet.insights.recording;

import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.files.Arrivals;
import dev.linklet.contract.files.ClickRow;
import dev.linklet.contract.files.Dataset;
import dev.linklet.contract.files.TargetRow;
import dev.linklet.insights.catalogue.Catalogue;
import dev.linklet.insights.engine.Sql;
import dev.linklet.insights.files.ClickFiles;
import dev.linklet.insights.totals.Totals;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Set;
import java.util.stream.Stream;

/** Stores what has arrived as one batch, less the rows that the files have already. */
public record Intake(ClickFiles files, Catalogue catalogue) {
  private static final String NEW_CLICKS =
      """
      INSERT INTO new_clicks
      SELECT DISTINCT ON (link, writer, number) * FROM arrived_clicks
      ANTI JOIN (
        SELECT link, writer, number FROM clicks SEMI JOIN arrived_clicks USING (link, writer, number)
      ) USING (link, writer, number)
      ANTI JOIN counted
        ON counted.link = arrived_clicks.link AND counted.writer = arrived_clicks.writer
        AND number BETWEEN first_number AND last_number
      """;

  /**
   * A link is made once. Otherwise a day needs a target only if a person's click went there, and
   * only once.
   */
  private static final String NEW_TARGETS =
      """
      INSERT INTO new_targets
      WITH known AS (FROM targets SEMI JOIN arrived_targets USING (link))
      (SELECT DISTINCT ON (link) * FROM arrived_targets
       WHERE made AND link NOT IN (SELECT link FROM known WHERE made))
      UNION ALL
      (SELECT DISTINCT ON (link, target, time::DATE) * FROM arrived_targets arrived
       SEMI JOIN new_clicks click
         ON click.link = arrived.link AND click.target = arrived.target AND click.time::DATE = arrived.time::DATE AND NOT click.bot
       ANTI JOIN known
         ON known.link = arrived.link AND known.target = arrived.target AND known.time::DATE = arrived.time::DATE
       WHERE NOT made)
      """;

  public void take(Arrivals arrivals) {
    Set<LocalDate> days =
        Stream.concat(
                arrivals.clicks().stream().map(ClickRow::time),
                arrivals.targets().stream().map(TargetRow::time))
            .map(time -> LocalDate.ofInstant(time, ZoneOffset.UTC))
            .collect(toSet());
    files.change(
        batch -> {
          Sql sql =
              batch
                  .snapshot()
                  .use(days::contains, Dataset.CLICKS, Dataset.TARGETS, Dataset.COUNTED);
          sql.create("arrived_clicks", ClickRow.class, arrivals.clicks());
          sql.create("arrived_targets", TargetRow.class, arrivals.targets());
          sql.run(NEW_CLICKS);
          sql.run(NEW_TARGETS);
          catalogue.follow(batch.snapshot(), arrivals.notes());
          Totals.follow(batch);
        });
  }
}
