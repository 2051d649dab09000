package dev.linklet.platform.queue;

import java.time.Duration;
import java.util.Optional;

/** Does what a message from the queue asks for. */
public interface MessageConsumer {
  /**
   * Gives the time until the next try, or nothing if the message is done with.
   *
   * @param receives how often the queue has handed it out, this time included
   */
  Optional<Duration> consume(Message message, int receives);
}
