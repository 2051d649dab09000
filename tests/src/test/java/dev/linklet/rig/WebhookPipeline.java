package dev.linklet.rig;

import static org.awaitility.Awaitility.await;

import dev.linklet.clicks.ClicksHandler;
import dev.linklet.clicks.LogBatches;
import dev.linklet.local.QueuePoller;
import dev.linklet.local.server.LocalQueue;
import dev.linklet.platform.queue.Message;
import dev.linklet.platform.queue.MessageQueue;
import dev.linklet.platform.queue.SqsMessageQueue;
import dev.linklet.platform.queue.TextQueue;
import dev.linklet.platform.text.RandomText;
import dev.linklet.webhooks.WebhooksHandler;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/**
 * The clicks function, a queue of its own in ElasticMQ, and the webhooks function. A retry's delay
 * is noted, and not waited for.
 */
public final class WebhookPipeline implements AutoCloseable {
  private static final LocalQueue SERVER = LocalQueue.start();

  public final Queue<Duration> delays = new ConcurrentLinkedQueue<>();

  private final Queue<String> rows = new ConcurrentLinkedQueue<>();

  private final Service service;
  private final SqsMessageQueue queue;
  private final QueuePoller poller;

  public WebhookPipeline(Service service) {
    this.service = service;
    SqsClient client = SERVER.messages().client();
    queue =
        new SqsMessageQueue(
            client,
            client.createQueue(create -> create.queueName(RandomText.base62(8))).queueUrl());
    var handler = new WebhooksHandler(service.dependencies(), new RetriedAtOnce());
    poller = new QueuePoller(queue, batch -> handler.handleRequest(batch, null));
  }

  /** Hands log lines to a new instance of the clicks function. */
  public void publish(Collection<String> lines) {
    publishTo(rows::add, lines);
  }

  /** The same, while the queue's address answers only 503. */
  public void publishWhileQueueIsDown(Collection<String> lines) throws IOException {
    try (var outage = new Receiver();
        SqsClient client = LocalQueue.client(URI.create(outage.url()))) {
      outage.answer(_call -> 503);
      publishTo(rows::add, new SqsMessageQueue(client, queue.url()), lines);
    }
  }

  /** The same, with another queue for the rows. */
  public void publishTo(TextQueue rowQueue, Collection<String> lines) {
    publishTo(rowQueue, queue, lines);
  }

  private void publishTo(TextQueue rowQueue, MessageQueue target, Collection<String> lines) {
    new ClicksHandler(service.dependencies(), rowQueue, target)
        .handleRequest(LogBatches.of(List.copyOf(lines)), null);
  }

  /** Hands the insights function what the clicks function has queued for it. */
  public void countClicks() {
    while (!rows.isEmpty()) {
      service.take(Map.of("message", rows.remove()));
    }
  }

  /** Waits until every message is done with. */
  public void awaitEmpty() {
    await()
        .atMost(Duration.ofMinutes(2))
        .until(
            () ->
                queue
                    .client()
                    .getQueueAttributes(
                        get ->
                            get.queueUrl(queue.url())
                                .attributeNames(
                                    QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES,
                                    QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES_NOT_VISIBLE))
                    .attributes()
                    .values()
                    .stream()
                    .allMatch("0"::equals));
  }

  @Override
  public void close() throws InterruptedException {
    poller.close();
  }

  private final class RetriedAtOnce implements MessageQueue {
    @Override
    public void send(List<Message> messages) {
      queue.send(messages);
    }

    @Override
    public void postpone(String receiptHandle, Duration delay) {
      delays.add(delay);
      queue.postpone(receiptHandle, Duration.ZERO);
    }
  }
}
