package dev.linklet.recover;

import dev.linklet.core.item.LinkItem;
import dev.linklet.core.link.StoredLink;
import dev.linklet.local.LocalService;
import dev.linklet.local.server.Dynalite;
import dev.linklet.platform.objects.Folders;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.table.dynamo.DynamoClients;
import dev.linklet.platform.table.dynamo.DynamoTable;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** An earlier copy of the table, which is only read. */
final class RestoredTable implements AutoCloseable {
  private static final int PAGE = 500;

  private final DynamoDbClient client;
  private final String name;
  private final Runnable cleanUp;

  private RestoredTable(DynamoDbClient client, String name, Runnable cleanUp) {
    this.client = client;
    this.name = name;
    this.cleanUp = cleanUp;
  }

  static RestoredTable onAws(String name) {
    return new RestoredTable(DynamoClients.builder().build(), name, () -> {});
  }

  /** Serves a copy of the folder's table, since a server writes to what it opens. */
  static RestoredTable in(Path data) throws IOException {
    Path stored = data.resolve(Dynalite.FOLDER);
    if (!Files.isDirectory(stored)) {
      throw new IOException(data + " is not a data folder: it has no " + Dynalite.FOLDER);
    }
    Path scratch = Files.createTempDirectory("linklet-recover");
    try {
      return servedFrom(scratch, stored);
    } catch (IOException | RuntimeException e) {
      Folders.delete(scratch);
      throw e;
    }
  }

  private static RestoredTable servedFrom(Path scratch, Path stored) throws IOException {
    Path copy = Files.createDirectory(scratch.resolve(Dynalite.FOLDER));
    try (DirectoryStream<Path> files = Files.newDirectoryStream(stored)) {
      for (Path file : files) {
        Files.copy(file, copy.resolve(file.getFileName()));
      }
    }
    Dynalite server = Dynalite.start(scratch);
    return new RestoredTable(
        Dynalite.client(server.endpoint()),
        LocalService.TABLE,
        () -> {
          server.close();
          Folders.delete(scratch);
        });
  }

  /** Gives the links that were not deleted, in no useful order. */
  void eachPage(Consumer<List<StoredLink>> links) {
    var table = new DynamoTable(client, name);
    String after = null;
    do {
      Page<Item> page = table.everything(after, PAGE);
      links.accept(
          page.items().stream()
              .filter(LinkItem.KIND::covers)
              .map(LinkItem::read)
              .filter(stored -> stored.link() != null)
              .toList());
      after = page.next();
    } while (after != null);
  }

  @Override
  public void close() {
    client.close();
    cleanUp.run();
  }
}
