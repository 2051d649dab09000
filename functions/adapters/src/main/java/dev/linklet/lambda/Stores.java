package dev.linklet.lambda;

import dev.linklet.access.KeyStore;
import dev.linklet.access.RateCounters;
import dev.linklet.code.CodeCounter;
import dev.linklet.dynamo.DynamoClicks;
import dev.linklet.dynamo.DynamoCodeCounter;
import dev.linklet.dynamo.DynamoKeys;
import dev.linklet.dynamo.DynamoLinks;
import dev.linklet.dynamo.DynamoRateCounters;
import dev.linklet.dynamo.DynamoReservations;
import dev.linklet.dynamo.Table;
import dev.linklet.link.LinkStore;
import dev.linklet.link.Reservations;
import dev.linklet.stats.ClickStore;

/** Everything that is kept. */
public record Stores(
    LinkStore links,
    Reservations reservations,
    CodeCounter codeCounter,
    RateCounters rates,
    KeyStore keys,
    ClickStore clicks) {
  public static Stores in(Table table) {
    return new Stores(
        new DynamoLinks(table),
        new DynamoReservations(table),
        new DynamoCodeCounter(table),
        new DynamoRateCounters(table),
        new DynamoKeys(table),
        new DynamoClicks(table));
  }
}
