package dev.linklet.local;

import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.local.server.LocalQueue;
import dev.linklet.local.server.Retried;
import dev.linklet.local.server.Server;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.local.server.Supervisor;
import dev.linklet.platform.queue.Message;
import dev.linklet.platform.queue.MessageQueue;
import dev.linklet.platform.queue.MessageText;
import dev.linklet.webhooks.WebhooksHandler;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The webhooks function, with its schedule and its queue. The queue starts with the first message.
 */
final class LocalWebhooks implements MessageQueue, AutoCloseable {
  /** Brief, so that one receiver's backlog does not hold up the next look at the others'. */
  private static final int SCHEDULED_SECONDS = 3;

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

  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final WebhooksHandler handler;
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
    this.handler = new WebhooksHandler(dependencies);
    this.undelivered = undelivered;
    this.queueOnPort = queueOnPort;
  }

  /**
   * Starts the schedule, and queues what an earlier run left in the queue, without keeping the
   * caller waiting.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
  void resume() throws IOException {
    timer.scheduleWithFixedDelay(
        new Retried(
            "Waiting webhooks are not being sent",
            timer,
            () -> handler.sendWaiting(SCHEDULED_SECONDS)),
        1,
        1,
        TimeUnit.SECONDS);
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

    return new Running(queue, new QueuePoller(queue.messages(), this::deliver));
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

  private SQSBatchResponse deliver(SQSEvent batch) {
    SQSBatchResponse response = handler.handleRequest(batch, null);
    QueuePoller.finished(batch, response)
        .forEach(message -> undelivered.remove(MessageText.read(message.getBody())));
    return response;
  }

  @Override
  public synchronized void close() {
    closed = true;
    timer.shutdownNow();
    if (running != null) {
      running.close();
    }
  }
}
