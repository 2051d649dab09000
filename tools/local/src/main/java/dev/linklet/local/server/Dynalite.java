package dev.linklet.local.server;

import dev.linklet.dynamo.DynamoClients;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.core.client.config.ClientOverrideConfiguration;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClientBuilder;
import software.amazon.awssdk.services.dynamodb.model.CreateTableRequest;
import software.amazon.awssdk.services.dynamodb.model.ResourceInUseException;

/** A DynamoDB server that keeps its tables in a folder. */
public record Dynalite(ServerProcess process, URI endpoint) implements AutoCloseable {
  public static Dynalite start(Path folder) {
    Path program = Checkout.resolve("node_modules/dynalite/cli.js");
    if (!Files.exists(program)) {
      throw new IllegalStateException(
          program
              + " is missing. Start the service with scripts/run in a checkout, or add --memory,"
              + " which needs none.");
    }
    int port = ServerProcess.freePort();
    var command =
        List.of(
            "node",
            program.toString(),
            "--host",
            ServerProcess.LOOPBACK,
            "--port",
            Integer.toString(port),
            "--createTableMs",
            "0",
            "--path",
            folder.resolve("dynamodb").toString());
    return new Dynalite(
        ServerProcess.start(command, Map.of(), folder.resolve("dynalite.log")).listeningOn(port),
        URI.create("http://" + ServerProcess.LOOPBACK + ":" + port));
  }

  /** The functions' own client, with dummy credentials. */
  public static DynamoDbClient client(URI endpoint, ExecutionInterceptor... observers) {
    DynamoDbClientBuilder builder = DynamoClients.builder();
    ClientOverrideConfiguration.Builder configuration = builder.overrideConfiguration().toBuilder();
    List.of(observers).forEach(configuration::addExecutionInterceptor);
    return builder
        .overrideConfiguration(configuration.build())
        .endpointOverride(endpoint)
        .region(Region.US_EAST_1)
        .credentialsProvider(
            StaticCredentialsProvider.create(AwsBasicCredentials.create("local", "local")))
        .build();
  }

  /** Creates the table unless it exists, and waits until it can be used. */
  public static void ensureTable(DynamoDbClient client, CreateTableRequest table) {
    try {
      client.createTable(table);
    } catch (ResourceInUseException exists) {
      // The links of an earlier run are in it.
    }
    var pause = BackoffStrategy.fixedDelayWithoutJitter(Duration.ofMillis(50));
    try (var waiter = client.waiter()) {
      waiter.waitUntilTableExists(
          describe -> describe.tableName(table.tableName()),
          wait -> wait.backoffStrategyV2(pause).maxAttempts(600));
    }
  }

  @Override
  public void close() {
    process.close();
  }
}
