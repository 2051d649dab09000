package dev.linklet.rig;

import static org.awaitility.Awaitility.await;

import dev.linklet.clicks.ClicksHandler;
import dev.linklet.clicks.LogBatches;
import dev.linklet.local.QueuePoller;
import dev.linklet.local.server.LocalQueue;
import dev.linklet.platform.queue.SqsMessageQueue;
import dev.linklet.platform.queue.TextQueue;
import dev.linklet.platform.text.RandomText;
import dev.linklet.webhooks.WebhooksHandler;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/**
 * The clicks function, a queue of its own in ElasticMQ behind a proxy, and the webhooks function,
 * whose schedule the test runs.
 */
public final class WebhookPipeline implements AutoCloseable {
  private static final LocalQueue SERVER = LocalQueue.start();

  /** So that a test of a few hundred messages would meet SQS's limit. */
  private static final int MOST_IN_FLIGHT = 120;

  public final DynamoProxy proxy = new DynamoProxy(SERVER.endpoint());

  private final Queue<String> rows = new ConcurrentLinkedQueue<>();
  private final Service service;
  private final SqsMessageQueue queue;
  private final WebhooksHandler handler;
  private final QueuePoller poller;

  public WebhookPipeline(Service service) {
    this.service = service;
    proxy.limits.mostInFlight = MOST_IN_FLIGHT;
    SqsClient client = LocalQueue.client(proxy.endpoint());
    queue =
        new SqsMessageQueue(
            client,
            client.createQueue(create -> create.queueName(RandomText.base62(8))).queueUrl());
    handler = new WebhooksHandler(service.dependencies());
    poller = new QueuePoller(queue, batch -> handler.handleRequest(batch, null));
  }

  /** Hands log lines to a new instance of the clicks function. */
  public void publish(Collection<String> lines) {
    publishTo(rows::add, lines);
  }

  /** The same, with another queue for the rows. */
  public void publishTo(TextQueue rowQueue, Collection<String> lines) {
    new ClicksHandler(service.dependencies(), rowQueue, queue)
        .handleRequest(LogBatches.of(List.copyOf(lines)), null);
  }

  /** Hands the insights function what the clicks function has queued for it. */
  public void countClicks() {
    while (!rows.isEmpty()) {
      service.take(Map.of("message", rows.remove()));
    }
  }

  /**
   * Lets time pass, and runs the schedule for long enough to send a hundred deliveries to each
   * receiver.
   */
  public void after(Duration time) {
    service.clock.advance(time);
    handler.sendWaiting(1);
  }

  /** Waits until the queue has no message, in flight or not. */
  public void awaitEmpty() {
    await()
        .atMost(Duration.ofMinutes(2))
        .until(
            () ->
                SERVER
                    .messages()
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
    proxy.close();
    queue.client().close();
  }
}
