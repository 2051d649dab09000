package dev.linklet.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.platform.queue.SqsMessageQueue;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import java.net.URI;
import java.util.List;
import java.util.function.UnaryOperator;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.Message;
import software.amazon.awssdk.services.sqs.model.MessageSystemAttributeName;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/**
 * Does what Lambda does for an event source mapping, and as Lambda does, under the function's role.
 */
final class QueueMapping implements AutoCloseable {
  private final JsonNode mapping;
  private final SqsClient sqs;
  private final String url;
  private final UnaryOperator<byte[]> function;

  QueueMapping(
      JsonNode mapping, URI endpoint, String url, String role, UnaryOperator<byte[]> function) {
    this.mapping = mapping;
    this.url = url;
    this.function = function;
    this.sqs =
        SqsMessageQueue.clientBuilder()
            .endpointOverride(endpoint)
            .region(Region.US_EAST_1)
            .credentialsProvider(
                StaticCredentialsProvider.create(AwsBasicCredentials.create(role, "local")))
            .build();
    // Lambda checks the visibility timeout when the mapping is made.
    sqs.getQueueAttributes(
        get -> get.queueUrl(url).attributeNames(QueueAttributeName.VISIBILITY_TIMEOUT));
  }

  /**
   * Hands one batch to the function, and deletes the messages that it does not name. False if there
   * was none.
   */
  boolean poll() {
    List<Message> batch =
        sqs.receiveMessage(
                receive ->
                    receive
                        .queueUrl(url)
                        .maxNumberOfMessages(Math.min(10, mapping.get("BatchSize").asInt()))
                        .messageSystemAttributeNames(MessageSystemAttributeName.ALL))
            .messages();
    if (batch.isEmpty()) {
      return false;
    }
    JsonNode event =
        Instance.object("Records", batch.stream().map(QueueMapping::asRecord).toList());
    List<String> kept =
        Reply.parse(new String(function.apply(event.toString().getBytes(UTF_8)), UTF_8))
            .findValuesAsText("itemIdentifier");
    batch.stream()
        .filter(message -> !kept.contains(message.messageId()))
        .forEach(
            message ->
                sqs.deleteMessage(
                    delete -> delete.queueUrl(url).receiptHandle(message.receiptHandle())));
    return true;
  }

  private static JsonNode asRecord(Message message) {
    return Instance.object(
        "messageId",
        message.messageId(),
        "receiptHandle",
        message.receiptHandle(),
        "body",
        message.body(),
        "attributes",
        message.attributesAsStrings());
  }

  @Override
  public void close() {
    sqs.close();
  }
}
