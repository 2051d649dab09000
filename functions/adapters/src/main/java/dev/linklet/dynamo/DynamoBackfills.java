package dev.linklet.dynamo;

import dev.linklet.link.Backfills;

/** Backfills' progress in DynamoDB. */
public record DynamoBackfills(Table table) implements Backfills {
  @Override
  public Progress read(String name) {
    return table
        .get(ItemKind.BACKFILL.key(name))
        .map(
            item ->
                new Progress(
                    (int) item.number("passes"), item.textOrNull("cursor"), item.time("at")))
        .orElse(Progress.NONE);
  }

  @Override
  public void save(String name, Progress progress) {
    table.put(
        Item.at(ItemKind.BACKFILL.key(name))
            .with("passes", progress.passes())
            .with("cursor", progress.cursor())
            .with("at", progress.at()),
        new Expression().whenAbsentOrAtMost("passes", progress.passes()));
  }
}
