package dev.linklet.webhooks.delivery;

import dev.linklet.webhook.Message;
import dev.linklet.webhook.Subscription;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Posts a message to its receiver, once. */
public interface Sender {
  /**
   * How an attempt ended.
   *
   * @param status the receiver's answer, if it gave one
   * @param failure null for a success
   * @param timedOut whether the receiver used up its time
   */
  record Attempt(@Nullable Integer status, @Nullable String failure, boolean timedOut) {}

  Attempt send(Subscription subscription, Message message, Instant now);
}
