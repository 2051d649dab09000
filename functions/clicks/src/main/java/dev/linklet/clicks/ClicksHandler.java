package dev.linklet.clicks;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.CloudWatchLogsEvent;
import dev.linklet.core.event.EventLine;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.instance.Priming;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.log.Metric;
import dev.linklet.platform.queue.MessageQueue;
import dev.linklet.platform.queue.SqsMessageQueue;
import dev.linklet.platform.queue.TextQueue;
import dev.linklet.platform.settings.Setting;
import dev.linklet.platform.text.Seal;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The Lambda entry point for batches from CloudWatch Logs. A batch that fails is safe to send
 * again.
 */
public final class ClicksHandler implements RequestHandler<CloudWatchLogsEvent, String> {

  private final Consumer<List<LinkEvent>> processor;

  private final Seal seal;
  private final Log log;

  public ClicksHandler() {
    this(Dependencies.fromEnvironment());
  }

  private ClicksHandler(Dependencies dependencies) {
    this(
        dependencies,
        TextQueue.inSqs(Setting.CLICK_QUEUE_URL.requiredIn(System.getenv())),
        SqsMessageQueue.at(dependencies.settings().webhookQueueUrl()));
  }

  public ClicksHandler(Dependencies dependencies, TextQueue rows, MessageQueue webhooks) {
    this.processor = ClicksWiring.processor(dependencies, rows, webhooks);
    this.seal = dependencies.settings().logSeal();
    this.log = dependencies.log();
    if (dependencies.settings().priming()) {
      LogBatches.lines(LogBatches.of(List.of()));
      Priming.readStore(dependencies);
    }
  }

  @Override
  public String handleRequest(CloudWatchLogsEvent batch, @Nullable Context context) {
    try {
      if (batch.getAwsLogs() == null) {
        return "awake";
      }
      List<LinkEvent> events =
          LogBatches.lines(batch).stream().flatMap(line -> read(line).stream()).toList();
      processor.accept(events);
      return events.size() + " events";
    } catch (StoreUnavailable e) {
      log.fault(Metric.STORE_ERROR, e);
      throw e;
    }
  }

  private Optional<LinkEvent> read(String line) {
    try {
      return EventLine.read(line, seal);
    } catch (Refusal broken) {
      log.fault(Metric.BROKEN_LINE, broken);
      return Optional.empty();
    }
  }
}
