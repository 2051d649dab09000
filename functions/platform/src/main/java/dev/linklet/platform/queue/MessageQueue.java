package dev.linklet.platform.queue;

import java.util.List;

/** Holds messages until they are delivered. Each is handed out at least once, in any order. */
public interface MessageQueue {
  /** Throws unless all were taken. */
  void send(List<Message> messages);
}
