package dev.linklet.cli.key;

import dev.linklet.cli.client.ServiceCommand;
import dev.linklet.cli.client.Terminal;
import dev.linklet.contract.key.KeyList;
import dev.linklet.contract.key.KeyResponse;
import java.io.IOException;
import java.util.List;

/** Lists the keys, for {@code keys list} and for {@code keys} alone. */
abstract class KeyTable extends ServiceCommand {
  @Override
  protected int run() throws IOException {
    List<KeyResponse> keys = api().get("/keys", KeyList.class).keys();
    return show(keys, () -> Terminal.table(out(), keys, "id", "scope", "createdAt", "name"));
  }
}
