package dev.linklet.cli.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.access.Scope;
import dev.linklet.cli.client.ServiceCommand;
import dev.linklet.contract.key.KeyResponse;
import dev.linklet.contract.key.NewKey;
import dev.linklet.text.Values;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code linklet keys}. */
@Command(
    name = "keys",
    description = "List, create and revoke API keys. Needs an admin key.",
    subcommands = {KeysCommand.ListKeys.class, KeysCommand.Create.class, KeysCommand.Revoke.class})
public final class KeysCommand extends KeyTable {
  @Command(name = "list", description = "List the keys.")
  static final class ListKeys extends KeyTable {}

  @Command(name = "create", description = "Make a key and print it, this once.")
  static final class Create extends ServiceCommand {
    @Parameters(paramLabel = "NAME", description = "Whom or what the key is for.")
    String name = "";

    @Option(names = "--scope", required = true, description = "read, write or admin.")
    String scope = "";

    @Override
    protected int run() throws IOException {
      var request = new NewKey(name, Values.choice("scope", scope, Scope.class));
      KeyResponse key = api().send("POST", "/keys", request, KeyResponse.class);
      return show(key, () -> out().println(key.key()));
    }
  }

  @Command(
      name = "revoke",
      description = "Revoke a key. It stops working within a minute; its links stay.")
  static final class Revoke extends ServiceCommand {
    @Parameters(paramLabel = "ID", description = "The id that the list shows.")
    String id = "";

    @Override
    protected int run() throws IOException {
      api().delete("/keys/" + URLEncoder.encode(id, UTF_8));
      return show(Map.of("revoked", id), () -> out().println("Revoked " + id));
    }
  }
}
