package dev.linklet.rig;

import dev.linklet.local.server.Checkout;
import dev.linklet.local.server.Dynalite;
import dev.linklet.local.server.RedisServer;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.platform.table.dynamo.DynamoTable;
import dev.linklet.platform.text.RandomText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** One dynalite and one Redis for the whole test run. Tests keep apart by using a table each. */
public final class Servers {
  public static final Path FOLDER = folder("servers");
  public static final Dynalite DYNALITE = Dynalite.start(FOLDER);
  public static final RedisServer REDIS = RedisServer.start(FOLDER);
  public static final DynamoDbClient CLIENT = Dynalite.client(DYNALITE.endpoint());

  private Servers() {}

  public static String newTable() {
    String name = "test-" + RandomText.base62(8);
    Dynalite.ensureTable(CLIENT, DynamoTable.definition(name));
    return name;
  }

  /** A new folder under the build directory, where logs survive a failed test. */
  public static Path folder(String prefix) {
    try {
      return Files.createTempDirectory(
          Files.createDirectories(Checkout.resolve("tests/target/run")), prefix);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Sends a signal, such as STOP or CONT, to a server that a test started. */
  public static void signal(ServerProcess server, String signal)
      throws IOException, InterruptedException {
    Shell.run(Map.of(), "sh", "-c", "kill -" + signal + " " + server.pid()).expectSuccess();
  }
}
