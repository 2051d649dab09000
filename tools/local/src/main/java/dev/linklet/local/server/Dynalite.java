package dev.linklet.local.server;

import dev.linklet.platform.table.dynamo.DynamoClients;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.core.client.config.ClientOverrideConfiguration;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClientBuilder;
import software.amazon.awssdk.services.dynamodb.model.CreateTableRequest;
import software.amazon.awssdk.services.dynamodb.model.ResourceInUseException;

/** A DynamoDB server that keeps its tables in a folder. */
public record Dynalite(ServerProcess process, URI endpoint) implements Server {
  /** Where in a data folder the tables are. */
  public static final String FOLDER = "dynamodb";

  /**
   * dynalite's own command exits when a client aborts a request, so this drops the listener that
   * throws. Any other error still ends it, which is what lets LevelDB write again after a full
   * disk.
   *
   * <p>It has no setting for LevelDB's write buffer. With the usual 4 MB, LevelDB spends half as
   * long on merging its files during a large campaign as dynalite does on the requests.
   */
  private static final String SERVE =
      """
      const [program, path, host, port] = process.argv.slice(1);
      const level = require(require.resolve('level', { paths: [program] }));
      level.Level = class extends level.Level {
        constructor(folder, options) { super(folder, { ...options, writeBufferSize: 64 << 20 }); }
      };
      const server = require(program)({ path, createTableMs: 0 });
      server.on('request', (request) => request.removeAllListeners('error'));
      server.listen(Number(port), host);
      """;

  /** Each call of LevelDB is shorter than waking another of Node's threads for it. */
  private static final Map<String, String> ENVIRONMENT = Map.of("UV_THREADPOOL_SIZE", "1");

  public static Dynalite start(Path folder) {
    return start(folder, ServerProcess.freePort());
  }

  /** One that is started again whenever it dies. */
  public static Supervisor<Dynalite> supervised(Path folder) {
    Dynalite first = start(folder);
    return new Supervisor<>("dynalite", first, () -> start(folder, first.endpoint().getPort()));
  }

  private static Dynalite start(Path folder, int port) {
    Path program = Checkout.resolve("node_modules/dynalite");
    if (!Files.exists(program)) {
      throw new IllegalStateException(
          program
              + " is missing. Start the service with scripts/run or the package's"
              + " bin/linklet-local, or add --memory, which needs none.");
    }
    var command =
        List.of(
            "node",
            "-e",
            SERVE,
            program.toString(),
            folder.resolve(FOLDER).toString(),
            ServerProcess.LOOPBACK,
            Integer.toString(port));
    var dynalite =
        new Dynalite(
            ServerProcess.start(command, ENVIRONMENT, folder.resolve("dynalite.log"))
                .listeningOn(port),
            URI.create("http://" + ServerProcess.LOOPBACK + ":" + port));
    // It listens even if it cannot open its data, and then exits at the first request.
    try (DynamoDbClient client = client(dynalite.endpoint())) {
      dynalite.process().waitUntil(() -> answers(client), "open its data");
    }
    return dynalite;
  }

  private static boolean answers(DynamoDbClient client) {
    try {
      client.listTables();
      return true;
    } catch (SdkException notYet) {
      return false;
    }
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
  public boolean isRunning() {
    return process.isRunning();
  }

  @Override
  public void close() {
    process.close();
  }
}
