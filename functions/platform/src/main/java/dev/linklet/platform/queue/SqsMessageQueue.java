package dev.linklet.platform.queue;

import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.settings.Setting;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.SqsClientBuilder;
import software.amazon.awssdk.services.sqs.model.BatchResultErrorEntry;
import software.amazon.awssdk.services.sqs.model.QueueDoesNotExistException;
import software.amazon.awssdk.services.sqs.model.SendMessageBatchRequestEntry;
import software.amazon.awssdk.services.sqs.model.SqsException;

/** The queue in SQS. Whoever uses this brings the SDK's module for it. */
public record SqsMessageQueue(SqsClient client, String url) implements MessageQueue {
  private static final int BATCH = 10;
  private static final int TRIES = 3;
  private static final int BAD_REQUEST = 400;

  /** As on Lambda. A deployment with no queue works until it has a webhook. */
  public static MessageQueue at(@Nullable String url) {
    return url == null
        ? SqsMessageQueue::refuse
        : new SqsMessageQueue(clientBuilder().build(), url);
  }

  /**
   * Region, credentials and endpoint come from the SDK's default chains unless the caller sets
   * them.
   */
  public static SqsClientBuilder clientBuilder() {
    return SqsClient.builder()
        .httpClientBuilder(
            UrlConnectionHttpClient.builder()
                .connectionTimeout(Duration.ofSeconds(2))
                .socketTimeout(Duration.ofSeconds(5)))
        .overrideConfiguration(config -> config.apiCallTimeout(Duration.ofSeconds(15)));
  }

  @Override
  public void send(List<Message> messages) {
    var refusals = new ConcurrentLinkedQueue<String>();
    // Once the queue itself has failed, the rest would only wait for their failures.
    var down = new AtomicBoolean();
    Concurrently.forEach(
        Concurrently.chunks(messages, BATCH),
        batch -> {
          try {
            if (!down.get()) {
              refusals.addAll(sendBatch(batch));
            }
          } catch (RuntimeException e) {
            down.set(true);
            throw e;
          }
        });
    if (!refusals.isEmpty()) {
      throw new IllegalStateException(
          "SQS refused "
              + refusals.size()
              + " of "
              + messages.size()
              + " messages: "
              + refusals.element());
    }
  }

  /**
   * Gives the cause for each message that was refused. SQS can refuse a whole batch for one of
   * them.
   */
  private List<String> sendBatch(List<Message> messages) {
    try {
      return sendEntries(messages);
    } catch (SqsException e) {
      if (e.statusCode() != BAD_REQUEST
          || e.isThrottlingException()
          || e instanceof QueueDoesNotExistException) {
        throw e;
      }
      return messages.size() == 1
          ? List.of(e.toString())
          : messages.stream().flatMap(message -> sendBatch(List.of(message)).stream()).toList();
    }
  }

  private List<String> sendEntries(List<Message> messages) {
    var waiting = new HashMap<String, SendMessageBatchRequestEntry>();
    for (Message message : messages) {
      String id = Integer.toString(waiting.size());
      waiting.put(
          id,
          SendMessageBatchRequestEntry.builder()
              .id(id)
              .messageBody(MessageText.write(message))
              .build());
    }
    List<BatchResultErrorEntry> failures = List.of();
    for (int tries = 0; tries < TRIES && !waiting.isEmpty(); tries++) {
      failures =
          client.sendMessageBatch(send -> send.queueUrl(url).entries(waiting.values())).failed();
      waiting.keySet().retainAll(failures.stream().map(BatchResultErrorEntry::id).toList());
    }
    return failures.stream().map(BatchResultErrorEntry::code).toList();
  }

  private static void refuse(List<Message> messages) {
    throw Refusal.invalid(Setting.WEBHOOK_QUEUE_URL.variable(), "is not set, and webhooks need it");
  }
}
