package dev.linklet.platform.queue;

/** Does what the queue's messages ask for. */
public interface MessageConsumer {
  /** The message is done with, unless this throws. */
  void take(Message message);

  /** Goes on with what had to wait, for up to so many seconds. */
  void sendWaiting(int seconds);
}
