package dev.linklet.local;

import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import dev.linklet.platform.queue.SqsMessageQueue;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import software.amazon.awssdk.services.sqs.model.DeleteMessageBatchRequestEntry;
import software.amazon.awssdk.services.sqs.model.Message;

/** Feeds a queue to a function, as Lambda's event source mapping would. */
public final class QueuePoller implements AutoCloseable {
  private static final int BATCH = 10;

  /**
   * A batch that takes longer goes on beside the next, so that a slow receiver holds up no other.
   */
  private static final long BATCH_WAIT_MILLIS = 100;

  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final ExecutorService invocations = Executors.newCachedThreadPool();
  private final AtomicBoolean failing = new AtomicBoolean();
  private final SqsMessageQueue queue;
  private final Function<SQSEvent, SQSBatchResponse> function;

  @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
  public QueuePoller(SqsMessageQueue queue, Function<SQSEvent, SQSBatchResponse> function) {
    this.queue = queue;
    this.function = function;
    timer.scheduleWithFixedDelay(() -> reporting(this::poll), 0, 10, TimeUnit.MILLISECONDS);
  }

  private void poll() {
    List<Message> messages =
        queue
            .client()
            .receiveMessage(
                receive ->
                    receive.queueUrl(queue.url()).maxNumberOfMessages(BATCH).waitTimeSeconds(1))
            .messages();
    if (!messages.isEmpty()) {
      CompletableFuture.runAsync(() -> reporting(() -> invoke(messages)), invocations)
          .completeOnTimeout(null, BATCH_WAIT_MILLIS, TimeUnit.MILLISECONDS)
          .join();
    }
  }

  private void invoke(List<Message> messages) {
    var event = new SQSEvent();
    event.setRecords(messages.stream().map(QueuePoller::asRecord).toList());
    List<DeleteMessageBatchRequestEntry> done =
        finished(event, function.apply(event)).stream()
            .map(
                message ->
                    DeleteMessageBatchRequestEntry.builder()
                        .id(message.getMessageId())
                        .receiptHandle(message.getReceiptHandle())
                        .build())
            .toList();
    if (!done.isEmpty()) {
      queue.client().deleteMessageBatch(delete -> delete.queueUrl(queue.url()).entries(done));
    }
  }

  /** The messages that the function did not ask the queue to keep. */
  static List<SQSEvent.SQSMessage> finished(SQSEvent batch, SQSBatchResponse response) {
    List<String> kept =
        response.getBatchItemFailures().stream()
            .map(SQSBatchResponse.BatchItemFailure::getItemIdentifier)
            .toList();
    return batch.getRecords().stream()
        .filter(message -> !kept.contains(message.getMessageId()))
        .toList();
  }

  private static SQSEvent.SQSMessage asRecord(Message message) {
    var record = new SQSEvent.SQSMessage();
    record.setMessageId(message.messageId());
    record.setReceiptHandle(message.receiptHandle());
    record.setBody(message.body());

    return record;
  }

  /** The queue hands out again whatever was not deleted. */
  private void reporting(Runnable step) {
    try {
      step.run();
      failing.set(false);
    } catch (RuntimeException e) {
      if (!timer.isShutdown() && !failing.getAndSet(true)) {
        System.err.println("Webhooks were not delivered; will try again: " + e.getMessage());
      }
    }
  }

  /** Gives deliveries that are under way a moment to end. */
  @Override
  public void close() throws InterruptedException {
    timer.shutdown();
    invocations.shutdown();
    invocations.awaitTermination(2, TimeUnit.SECONDS);
    invocations.shutdownNow();
  }
}
