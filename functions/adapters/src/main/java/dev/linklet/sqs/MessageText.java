package dev.linklet.sqs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.linklet.fault.Refusal;
import dev.linklet.json.Json;
import dev.linklet.webhook.Message;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A message as the body of an SQS message. Messages outlive a deploy, so members may be added but
 * never changed.
 */
public final class MessageText {
  private static final int VERSION = 1;

  private MessageText() {}

  static String write(Message message) {
    return Json.write(
        json -> {
          json.writeNumberField("v", VERSION);
          json.writeStringField("subscription", message.subscriptionId());
          json.writeStringField("id", message.id());
          json.writeStringField("type", message.type());
          json.writeStringField("at", message.at().toString());
          json.writeStringField("body", message.body());
          json.writeStringField("queuedAt", message.queuedAt().toString());
        });
  }

  public static Message read(String text) {
    Map<String, @Nullable Object> members = Json.readObject(text.getBytes(UTF_8));
    if (!Objects.equals(members.get("v"), VERSION)) {
      throw Refusal.invalid("v", "names a format that this release does not know");
    }
    UnaryOperator<String> member = name -> requireNonNull(members.get(name), name).toString();
    return new Message(
        member.apply("subscription"),
        member.apply("id"),
        member.apply("type"),
        Instant.parse(member.apply("at")),
        member.apply("body"),
        Instant.parse(member.apply("queuedAt")));
  }
}
