package dev.linklet.cli.keys;

import dev.linklet.cli.client.Query;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.contract.key.KeyList;
import dev.linklet.contract.key.KeyResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Lists the keys, for {@code keys list} and for {@code keys} alone. */
abstract class KeyTable extends ServiceCommand {
  @Option(names = "--revoked", description = "List the revoked keys instead.")
  boolean revoked;

  @Override
  protected int run() throws IOException {
    Query query = new Query().with("revoked", revoked ? true : null);
    List<KeyResponse> keys = api().get("/keys" + query, KeyList.class).keys();
    var columns =
        new ArrayList<>(List.of("id", "scope", revoked ? "revokedAt" : "createdAt", "name"));
    if (keys.stream().anyMatch(key -> key.expiresAt() != null)) {
      columns.add("expiresAt");
    }
    if (keys.stream().anyMatch(key -> key.member() != null)) {
      columns.add("member");
    }
    return showRows(keys, columns.toArray(String[]::new));
  }
}
