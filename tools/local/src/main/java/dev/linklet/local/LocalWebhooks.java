package dev.linklet.local;

import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import dev.linklet.lambda.Dependencies;
import dev.linklet.local.server.LocalQueue;
import dev.linklet.sqs.MessageText;
import dev.linklet.webhook.Message;
import dev.linklet.webhook.MessageQueue;
import dev.linklet.webhooks.WebhooksHandler;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The queue and the webhooks function behind it. Neither starts before there is a message. */
final class LocalWebhooks implements MessageQueue, AutoCloseable {
  private record Running(LocalQueue queue, QueuePoller poller) {}

  private final Dependencies dependencies;
  private final UndeliveredMessages undelivered;
  private @Nullable Running running;
  private boolean closed;

  LocalWebhooks(Dependencies dependencies, UndeliveredMessages undelivered) {
    this.dependencies = dependencies;
    this.undelivered = undelivered;
  }

  /** Queues what an earlier run left undelivered, without keeping the caller waiting. */
  void resume() throws IOException {
    List<Message> waiting = undelivered.list();
    if (!waiting.isEmpty()) {
      new Thread(() -> queue().send(waiting), "linklet-resume-webhooks").start();
    }
  }

  @Override
  public void send(List<Message> messages) {
    messages.forEach(undelivered::add);
    queue().send(messages);
  }

  @Override
  public void postpone(String receiptHandle, Duration delay) {
    queue().postpone(receiptHandle, delay);
  }

  private synchronized MessageQueue queue() {
    if (closed) {
      throw new IllegalStateException("The service has stopped");
    }
    if (running == null) {
      LocalQueue queue = LocalQueue.start();
      var handler = new WebhooksHandler(dependencies, queue.messages());
      running =
          new Running(queue, new QueuePoller(queue.messages(), batch -> deliver(handler, batch)));
    }
    return running.queue().messages();
  }

  private SQSBatchResponse deliver(WebhooksHandler handler, SQSEvent batch) {
    SQSBatchResponse response = handler.handleRequest(batch, null);
    QueuePoller.finished(batch, response)
        .forEach(message -> undelivered.remove(MessageText.read(message.getBody())));
    return response;
  }

  @Override
  public synchronized void close() throws InterruptedException {
    closed = true;
    if (running != null) {
      running.poller().close();
      running.queue().close();
    }
  }
}
