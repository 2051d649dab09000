package dev.linklet.clicks.counting;

import dev.linklet.event.LinkEvent;
import dev.linklet.event.Log;
import dev.linklet.event.Metric;
import dev.linklet.fault.StoreUnavailable;
import dev.linklet.link.Backfill;
import java.time.Duration;
import java.util.List;

/** All that is done with a batch of events. A batch that fails is safe to process again. */
public record BatchProcessor(
    UnsettledWrites unsettled,
    ClickAggregator aggregator,
    HistoryUpkeep history,
    WebhookPublisher webhooks,
    List<Backfill> backfills,
    Log log) {
  private static final Duration BACKFILL_AFTER_BATCH = Duration.ofSeconds(1);

  /** The daily ping brings no events, and nothing waits for it. */
  private static final Duration BACKFILL_WHEN_IDLE = Duration.ofSeconds(20);

  public void process(List<LinkEvent> logged) {
    List<LinkEvent> events = unsettled.settle(logged);
    aggregator.record(events);
    history.follow(events);
    // Last, so that a queue that is down holds up no count.
    webhooks.publish(events);
    try {
      backfills.forEach(
          backfill ->
              backfill.advance(events.isEmpty() ? BACKFILL_WHEN_IDLE : BACKFILL_AFTER_BATCH));
    } catch (StoreUnavailable e) {
      // The batch is counted, and the next one goes on from here.
      log.fault(Metric.STORE_ERROR, e);
    }
  }
}
