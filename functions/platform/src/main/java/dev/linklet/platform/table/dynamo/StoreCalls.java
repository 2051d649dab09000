package dev.linklet.platform.table.dynamo;

import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.fault.StoreUnavailable;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import software.amazon.awssdk.awscore.AwsRequestOverrideConfiguration;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;

/**
 * Makes calls to DynamoDB end by the request's {@link Deadline}, and each failure a {@link
 * StoreUnavailable}.
 */
final class StoreCalls {
  private static final Duration FIRST_PAUSE = Duration.ofMillis(20);

  private StoreCalls() {}

  static <T> T call(Function<AwsRequestOverrideConfiguration, T> request) {
    Duration remaining = Deadline.remaining();
    if (remaining.toMillis() <= 0) {
      throw StoreUnavailable.silent("No time is left to call DynamoDB");
    }
    try {
      return request.apply(
          AwsRequestOverrideConfiguration.builder().apiCallTimeout(remaining).build());
    } catch (SdkException e) {
      throw StoreUnavailable.of("DynamoDB", e);
    }
  }

  /** Empty if the write's condition did not hold. */
  static <T> Optional<T> conditional(Function<AwsRequestOverrideConfiguration, T> write) {
    return call(
        time -> {
          try {
            return Optional.of(write.apply(time));
          } catch (ConditionalCheckFailedException e) {
            return Optional.empty();
          }
        });
  }

  /**
   * Sends the entries in batches. {@code send} gives back those that DynamoDB left unprocessed,
   * which means that a partition is throttled; asking again at once would keep it so.
   */
  static <T> void inBatches(List<T> entries, int size, UnaryOperator<List<T>> send) {
    Concurrently.forEach(
        Concurrently.chunks(entries, size),
        batch -> {
          List<T> left = send.apply(batch);
          for (int tries = 0; !left.isEmpty(); tries++) {
            long longest =
                Math.min(
                    FIRST_PAUSE.toNanos() << Math.min(tries, 5), Deadline.remaining().toNanos());
            LockSupport.parkNanos(
                (long) (longest * ThreadLocalRandom.current().nextDouble(0.5, 1)));
            left = send.apply(left);
          }
        });
  }
}
