package dev.linklet.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.linklet.local.server.LocalQueue;
import dev.linklet.platform.queue.Message;
import dev.linklet.rig.Receiver;
import dev.linklet.rig.Servers;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** The queue runs inside the service's process, so only this package can end it. */
class LocalQueueRestartTest extends ServiceTest {
  @Test
  void aQueueThatDiesIsStartedAgainWithItsMessages() throws Exception {
    restartWith("WEBHOOKS_ALLOW_PRIVATE=true");
    var queues = new CopyOnWriteArrayList<LocalQueue>();
    var undelivered = new UndeliveredMessages(Servers.folder("undelivered"));
    try (var receiver = new Receiver();
        var webhooks =
            new LocalWebhooks(
                service.dependencies(),
                undelivered,
                port -> {
                  LocalQueue queue = LocalQueue.start(port);
                  queues.add(queue);
                  return queue;
                })) {
      String webhook = app.api("POST", "/webhooks", "url", receiver.url()).expect(201).text("id");
      Instant now = service.clock.instant();
      webhooks.send(List.of(new Message(null, webhook, "first", "test", now, "{}", now)));
      await().atMost(Duration.ofMinutes(1)).until(() -> undelivered.list().isEmpty());
      // As a message that the queue has taken, and has not handed out yet.
      undelivered.add(new Message(null, webhook, "waiting", "test", now, "{}", now));

      queues.get(0).close();
      await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> queues.size() > 1 && undelivered.list().isEmpty());
      assertThat(receiver.accepted())
          .extracting(Receiver.Call::id)
          .containsExactly("first", "waiting");
      assertThat(queues.get(1).url()).isEqualTo(queues.get(0).url());
    }
  }
}
