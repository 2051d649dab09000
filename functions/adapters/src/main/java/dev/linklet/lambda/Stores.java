package dev.linklet.lambda;

import dev.linklet.access.KeyStore;
import dev.linklet.access.RateCounters;
import dev.linklet.code.CodeCounter;
import dev.linklet.dynamo.DynamoBackfills;
import dev.linklet.dynamo.DynamoBlocks;
import dev.linklet.dynamo.DynamoCampaigns;
import dev.linklet.dynamo.DynamoClicks;
import dev.linklet.dynamo.DynamoCodeCounter;
import dev.linklet.dynamo.DynamoCodeHolds;
import dev.linklet.dynamo.DynamoHistory;
import dev.linklet.dynamo.DynamoKeys;
import dev.linklet.dynamo.DynamoLinkIndex;
import dev.linklet.dynamo.DynamoLinks;
import dev.linklet.dynamo.DynamoRateCounters;
import dev.linklet.dynamo.DynamoReservations;
import dev.linklet.dynamo.DynamoWebhooks;
import dev.linklet.dynamo.Table;
import dev.linklet.link.Backfills;
import dev.linklet.link.CampaignStore;
import dev.linklet.link.CodeHolds;
import dev.linklet.link.HistoryStore;
import dev.linklet.link.LinkIndex;
import dev.linklet.link.LinkStore;
import dev.linklet.link.Reservations;
import dev.linklet.stats.ClickStore;
import dev.linklet.target.BlockStore;
import dev.linklet.webhook.WebhookStore;

/** Everything that is kept. */
public record Stores(
    LinkStore links,
    Reservations reservations,
    CodeHolds holds,
    LinkIndex index,
    Backfills backfills,
    CampaignStore campaigns,
    CodeCounter codeCounter,
    RateCounters rates,
    KeyStore keys,
    BlockStore blocks,
    HistoryStore history,
    WebhookStore webhooks,
    ClickStore clicks) {
  public static Stores in(Table table) {
    return new Stores(
        new DynamoLinks(table),
        new DynamoReservations(table),
        new DynamoCodeHolds(table),
        new DynamoLinkIndex(table),
        new DynamoBackfills(table),
        new DynamoCampaigns(table),
        new DynamoCodeCounter(table),
        new DynamoRateCounters(table),
        new DynamoKeys(table),
        new DynamoBlocks(table),
        new DynamoHistory(table),
        new DynamoWebhooks(table),
        new DynamoClicks(table));
  }
}
