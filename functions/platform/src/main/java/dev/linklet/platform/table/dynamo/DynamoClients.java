package dev.linklet.platform.table.dynamo;

import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.deadline.Deadline;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.core.exception.Crc32MismatchException;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClientBuilder;

/** DynamoDB clients that give up in time; the SDK's own defaults would wait for minutes. */
public final class DynamoClients {
  static {
    // The JDK would keep five connections, and shake hands anew for each further concurrent call.
    System.getProperties()
        .putIfAbsent("http.maxConnections", Integer.toString(4 * Concurrently.WIDTH));
    // It would also drop a connection after 5 idle seconds, and a quiet service would shake hands
    // on most requests.
    System.getProperties().putIfAbsent("http.keepAlive.time.server", "50");
  }

  private DynamoClients() {}

  /**
   * Region, credentials and endpoint come from the SDK's default chains unless the caller sets
   * them.
   */
  public static DynamoDbClientBuilder builder() {
    var backoff = BackoffStrategy.exponentialDelay(Duration.ofMillis(20), Duration.ofMillis(200));
    var retries =
        AwsRetryStrategy.standardRetryStrategy().toBuilder()
            .maxAttempts(4)
            .retryOnException(Crc32MismatchException.class)
            .backoffStrategy(backoff)
            .throttlingBackoffStrategy(backoff)
            .build();
    return DynamoDbClient.builder()
        .httpClient(UrlConnectionHttpClient.create(DynamoClients::open))
        .overrideConfiguration(
            config ->
                config
                    .retryStrategy(retries)
                    .addExecutionInterceptor(new EmptyReplyCheck())
                    .apiCallTimeout(Deadline.LONG_REQUEST));
  }

  private static HttpURLConnection open(URI endpoint) {
    try {
      var connection = (HttpURLConnection) endpoint.toURL().openConnection();
      connection.setConnectTimeout(400);
      connection.setReadTimeout((int) Deadline.attempt().toMillis());
      return connection;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
