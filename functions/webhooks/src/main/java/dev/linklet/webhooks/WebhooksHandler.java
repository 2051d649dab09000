package dev.linklet.webhooks;

import static java.util.Objects.requireNonNullElse;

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
import dev.linklet.platform.queue.MessageQueue;
import dev.linklet.platform.queue.MessageText;
import dev.linklet.platform.queue.SqsMessageQueue;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The Lambda entry point for batches from the queue. It names the messages that the queue must
 * keep.
 */
public final class WebhooksHandler implements RequestHandler<SQSEvent, SQSBatchResponse> {
  private final List<MessageConsumer> consumers;
  private final MessageQueue queue;
  private final Log log;

  public WebhooksHandler() {
    this(Dependencies.fromEnvironment());
  }

  private WebhooksHandler(Dependencies dependencies) {
    this(dependencies, SqsMessageQueue.at(dependencies.settings().webhookQueueUrl()));
  }

  public WebhooksHandler(Dependencies dependencies, MessageQueue queue) {
    this.consumers = WebhooksWiring.consumers(dependencies);
    this.queue = queue;
    this.log = dependencies.log();
  }

  /**
   * The messages go side by side, so that a slow receiver keeps no other waiting. The daily ping
   * has none.
   */
  @Override
  public SQSBatchResponse handleRequest(SQSEvent batch, @Nullable Context context) {
    List<SQSEvent.SQSMessage> messages = requireNonNullElse(batch.getRecords(), List.of());
    return new SQSBatchResponse(
        Concurrently.map(messages, message -> Optional.of(message).filter(this::mustBeKept))
            .stream()
            .flatMap(Optional::stream)
            .map(message -> new SQSBatchResponse.BatchItemFailure(message.getMessageId()))
            .toList());
  }

  /**
   * After a fault the queue hands the message out again by itself, and in the end sets it aside.
   */
  private boolean mustBeKept(SQSEvent.SQSMessage message) {
    try {
      int receives =
          Integer.parseInt(message.getAttributes().getOrDefault("ApproximateReceiveCount", "1"));
      Message content = MessageText.read(message.getBody());
      Optional<Duration> delay =
          consumers.stream()
              .flatMap(consumer -> consumer.consume(content, receives).stream())
              .min(Comparator.naturalOrder());
      delay.ifPresent(time -> queue.postpone(message.getReceiptHandle(), time));
      return delay.isPresent();
    } catch (RuntimeException e) {
      log.fault(e instanceof StoreUnavailable ? Metric.STORE_ERROR : Metric.INTERNAL_ERROR, e);
      return true;
    }
  }
}
