package dev.linklet.webhooks;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.log.Metric;
import dev.linklet.platform.queue.Message;
import dev.linklet.platform.queue.MessageConsumer;
import dev.linklet.platform.queue.MessageText;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The Lambda entry point for batches from the queue, and for the schedule that sends what waits.
 */
public final class WebhooksHandler implements RequestHandler<SQSEvent, SQSBatchResponse> {
  /** With the 15 s of its last attempt, a run ends before the next minute's begins. */
  private static final int SCHEDULED_SECONDS = 40;

  private final List<MessageConsumer> consumers;
  private final Log log;

  public WebhooksHandler() {
    this(Dependencies.fromEnvironment());
  }

  public WebhooksHandler(Dependencies dependencies) {
    this.consumers = WebhooksWiring.consumers(dependencies);
    this.log = dependencies.log();
  }

  /**
   * Names the messages that the queue must keep. They go side by side, so that a slow receiver
   * keeps no other waiting.
   */
  @Override
  public SQSBatchResponse handleRequest(SQSEvent batch, @Nullable Context context) {
    if (batch.getRecords() == null) {
      sendWaiting(SCHEDULED_SECONDS);
      return new SQSBatchResponse(List.of());
    }
    return new SQSBatchResponse(
        Concurrently.map(
                batch.getRecords(), message -> Optional.of(message).filter(this::mustBeKept))
            .stream()
            .flatMap(Optional::stream)
            .map(message -> new SQSBatchResponse.BatchItemFailure(message.getMessageId()))
            .toList());
  }

  public void sendWaiting(int seconds) {
    consumers.forEach(consumer -> consumer.sendWaiting(seconds));
  }

  /**
   * After a fault the queue hands the message out again by itself, and in the end sets it aside.
   */
  private boolean mustBeKept(SQSEvent.SQSMessage message) {
    try {
      Message content = MessageText.read(message.getBody());
      consumers.forEach(consumer -> consumer.take(content));
      return false;
    } catch (RuntimeException e) {
      log.fault(e instanceof StoreUnavailable ? Metric.STORE_ERROR : Metric.INTERNAL_ERROR, e);
      return true;
    }
  }
}
