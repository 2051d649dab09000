package dev.linklet.platform.queue;

import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.settings.Setting;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.SqsClientBuilder;
import software.amazon.awssdk.services.sqs.model.BatchResultErrorEntry;
import software.amazon.awssdk.services.sqs.model.SendMessageBatchRequestEntry;

/** The queue in SQS. Whoever uses this brings the SDK's module for it. */
public record SqsMessageQueue(SqsClient client, String url) implements MessageQueue {
  private static final int BATCH = 10;
  private static final int TRIES = 3;

  /** As on Lambda. A deployment with no queue works until it has a webhook. */
  public static MessageQueue at(@Nullable String url) {
    return url == null ? new Missing() : new SqsMessageQueue(clientBuilder().build(), url);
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
    // After one failure the rest would only wait for theirs.
    var failed = new AtomicBoolean();
    Concurrently.forEach(
        Concurrently.chunks(messages, BATCH),
        batch -> {
          try {
            if (!failed.get()) {
              sendBatch(batch);
            }
          } catch (RuntimeException e) {
            failed.set(true);
            throw e;
          }
        });
  }

  private void sendBatch(List<Message> messages) {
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
    for (int tries = 1; !waiting.isEmpty(); tries++) {
      List<BatchResultErrorEntry> failures =
          client.sendMessageBatch(send -> send.queueUrl(url).entries(waiting.values())).failed();
      if (!failures.isEmpty() && tries == TRIES) {
        throw new IllegalStateException("SQS refused a message: " + failures.get(0).code());
      }
      waiting.keySet().retainAll(failures.stream().map(BatchResultErrorEntry::id).toList());
    }
  }

  @Override
  public void postpone(String receiptHandle, Duration delay) {
    client.changeMessageVisibility(
        change ->
            change
                .queueUrl(url)
                .receiptHandle(receiptHandle)
                .visibilityTimeout((int) delay.toSeconds()));
  }

  private static final class Missing implements MessageQueue {
    @Override
    public void send(List<Message> messages) {
      throw notSet();
    }

    @Override
    public void postpone(String receiptHandle, Duration delay) {
      throw notSet();
    }

    private static Refusal notSet() {
      return Refusal.invalid(
          Setting.WEBHOOK_QUEUE_URL.variable(), "is not set, and webhooks need it");
    }
  }
}
