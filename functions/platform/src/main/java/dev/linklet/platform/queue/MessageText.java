package dev.linklet.platform.queue;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Json;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A message as the body of an SQS message. Messages outlive a deploy, so members may be added but
 * never changed.
 */
public record MessageText(
    int v,
    @Nullable String workspace,
    String subscription,
    String id,
    String type,
    String at,
    String body,
    String queuedAt) {
  private static final int VERSION = 1;

  static String write(Message message) {
    return Json.write(
        new MessageText(
            VERSION,
            message.workspace(),
            message.subscriptionId(),
            message.id(),
            message.type(),
            message.at().toString(),
            message.body(),
            message.queuedAt().toString()));
  }

  public static Message read(String json) {
    MessageText text = Json.read(json.getBytes(UTF_8), MessageText.class);
    if (text.v != VERSION) {
      throw Refusal.invalid("v", "names a format that this release does not know");
    }
    return new Message(
        text.workspace,
        text.subscription,
        text.id,
        text.type,
        Instant.parse(text.at),
        text.body,
        Instant.parse(text.queuedAt));
  }
}
