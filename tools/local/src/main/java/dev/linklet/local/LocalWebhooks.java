package dev.linklet.local;

import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.local.server.LocalQueue;
import dev.linklet.local.server.Server;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.local.server.Supervisor;
import dev.linklet.platform.queue.Message;
import dev.linklet.platform.queue.MessageQueue;
import dev.linklet.platform.queue.MessageText;
import dev.linklet.webhooks.WebhooksHandler;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The queue and the webhooks function behind it. Neither starts before there is a message. */
final class LocalWebhooks implements MessageQueue, AutoCloseable {
  private record Running(LocalQueue queue, QueuePoller poller) implements Server {
    @Override
    public boolean isRunning() {
      return queue.isRunning();
    }

    @Override
    public void close() {
      try {
        poller.close();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      queue.close();
    }
  }

  private final Dependencies dependencies;
  private final UndeliveredMessages undelivered;
  private final IntFunction<LocalQueue> queueOnPort;
  private @Nullable Supervisor<Running> running;
  private boolean closed;

  LocalWebhooks(Dependencies dependencies, UndeliveredMessages undelivered) {
    this(dependencies, undelivered, LocalQueue::start);
  }

  LocalWebhooks(
      Dependencies dependencies,
      UndeliveredMessages undelivered,
      IntFunction<LocalQueue> queueOnPort) {
    this.dependencies = dependencies;
    this.undelivered = undelivered;
    this.queueOnPort = queueOnPort;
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
      int port = ServerProcess.freePort();
      running = new Supervisor<>("The webhook queue", start(port), () -> startAgain(port));
    }
    return running.server().queue().messages();
  }

  private Running start(int port) {
    LocalQueue queue = queueOnPort.apply(port);
    var handler = new WebhooksHandler(dependencies, queue.messages());
    return new Running(queue, new QueuePoller(queue.messages(), batch -> deliver(handler, batch)));
  }

  /** The queue kept its messages in memory. */
  private Running startAgain(int port) {
    Running again = start(port);
    try {
      again.queue().messages().send(undelivered.list());
      return again;
    } catch (IOException | RuntimeException e) {
      again.close();
      throw new IllegalStateException("Its messages were not queued again: " + e.getMessage(), e);
    }
  }

  private SQSBatchResponse deliver(WebhooksHandler handler, SQSEvent batch) {
    SQSBatchResponse response = handler.handleRequest(batch, null);
    QueuePoller.finished(batch, response)
        .forEach(message -> undelivered.remove(MessageText.read(message.getBody())));
    return response;
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (running != null) {
      running.close();
    }
  }
}
