package dev.linklet.clicks;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.CloudWatchLogsEvent;
import dev.linklet.clicks.counting.BatchProcessor;
import dev.linklet.code.LinkAddress;
import dev.linklet.event.LinkEvent;
import dev.linklet.event.Log;
import dev.linklet.event.Metric;
import dev.linklet.eventlog.EventLineReader;
import dev.linklet.fault.Refusal;
import dev.linklet.fault.StoreUnavailable;
import dev.linklet.lambda.Dependencies;
import dev.linklet.lambda.Priming;
import dev.linklet.settings.Settings;
import dev.linklet.sqs.SqsMessageQueue;
import dev.linklet.stats.ClickKey;
import dev.linklet.stats.QuarterHour;
import dev.linklet.text.Seal;
import dev.linklet.webhook.MessageQueue;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The Lambda entry point for batches from CloudWatch Logs. A batch that fails is safe to send
 * again.
 */
public final class ClicksHandler implements RequestHandler<CloudWatchLogsEvent, String> {
  private final BatchProcessor processor;
  private final Seal seal;
  private final Log log;

  public ClicksHandler() {
    this(Dependencies.fromEnvironment());
  }

  public ClicksHandler(Dependencies dependencies) {
    this(dependencies, SqsMessageQueue.of(dependencies.settings()));
  }

  public ClicksHandler(Dependencies dependencies, MessageQueue queue) {
    Settings settings = dependencies.settings();
    this.processor = ClicksWiring.processor(dependencies, queue);
    this.seal = settings.logSeal();
    this.log = dependencies.log();
    if (settings.priming()) {
      LogBatches.lines(LogBatches.of(List.of()));
      Priming.read(
          log,
          () ->
              dependencies
                  .stores()
                  .clicks()
                  .read(
                      new ClickKey(new UUID(0, 0), LinkAddress.PROBE.key(), null),
                      new QuarterHour(0)));
    }
  }

  @Override
  public String handleRequest(CloudWatchLogsEvent batch, @Nullable Context context) {
    List<LinkEvent> events =
        LogBatches.lines(batch).stream().flatMap(line -> read(line).stream()).toList();
    try {
      processor.process(events);
    } catch (StoreUnavailable e) {
      log.fault(Metric.STORE_ERROR, e);
      throw e;
    }
    return events.size() + " events";
  }

  private Optional<LinkEvent> read(String line) {
    try {
      return EventLineReader.read(line, seal);
    } catch (Refusal broken) {
      log.fault(Metric.BROKEN_LINE, broken);
      return Optional.empty();
    }
  }
}
