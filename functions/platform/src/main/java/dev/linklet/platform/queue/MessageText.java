package dev.linklet.platform.queue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Json;
import java.time.Instant;
import java.util.HexFormat;
import java.util.regex.Pattern;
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
  private static final Pattern NOT_ASCII = Pattern.compile("[^ -~]");

  /** In ASCII, since SQS refuses some characters that JSON allows. */
  public static String write(Message message) {
    String json =
        Json.write(
            new MessageText(
                VERSION,
                message.workspace(),
                message.subscriptionId(),
                message.id(),
                message.type(),
                message.at().toString(),
                message.body(),
                message.queuedAt().toString()));
    return NOT_ASCII
        .matcher(json)
        .replaceAll(
            found ->
                found
                    .group()
                    .chars()
                    .mapToObj(unit -> "\\\\u" + HexFormat.of().toHexDigits((char) unit))
                    .collect(joining()));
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
