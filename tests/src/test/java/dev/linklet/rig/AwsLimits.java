package dev.linklet.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.bench.day.LimitedQueue;
import dev.linklet.bench.day.PartitionLoad;
import dev.linklet.platform.table.Schema;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * What DynamoDB and SQS refuse, and dynalite and ElasticMQ do not. A proxy holds every call to
 * these.
 */
final class AwsLimits {
  private final PartitionLoad load = new PartitionLoad();
  private final AtomicInteger inFlight = new AtomicInteger();

  /** SQS has about 120,000. A test can lower it, to meet it with few messages. */
  volatile int mostInFlight = LimitedQueue.MOST_IN_FLIGHT;

  /**
   * The type of the error with which AWS would answer. An item's size is taken as that of its JSON,
   * which is a little more.
   */
  Optional<String> refusal(DynamoProxy.Call call) {
    if (!call.body().findValuesAsText("MessageBody").stream().allMatch(LimitedQueue::isLegal)) {
      return Optional.of("InvalidMessageContents");
    }
    for (JsonNode item :
        call.isWrite() ? call.body().findParents(Schema.PARTITION_KEY) : List.<JsonNode>of()) {
      int bytes = item.toString().getBytes(UTF_8).length;
      if (bytes > PartitionLoad.LARGEST_ITEM) {
        return Optional.of("ValidationException");
      }
      if (!load.write(
          Instant.now(), item.at("/pk/S").asText(), item.at("/listShard/S").textValue(), bytes)) {
        return Optional.of("ProvisionedThroughputExceededException");
      }
    }
    return Optional.empty();
  }

  /** Past its limit, SQS hands out nothing, and says nothing of it. */
  boolean withholds(DynamoProxy.Call call) {
    return call.operation().equals("ReceiveMessage") && inFlight.get() >= mostInFlight;
  }

  void follow(DynamoProxy.Call call, String answer) {
    if (call.operation().equals("ReceiveMessage")) {
      inFlight.addAndGet(Reply.parse(answer).path("Messages").size());
    } else if (call.operation().startsWith("DeleteMessage")) {
      inFlight.addAndGet(-call.body().findValues("ReceiptHandle").size());
    }
  }
}
