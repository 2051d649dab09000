package dev.linklet.cli.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.links.change.BulkJob;
import dev.linklet.cli.terminal.Progress;
import dev.linklet.contract.key.KeyFormat;
import dev.linklet.contract.key.KeyResponse;
import dev.linklet.contract.key.KeyRotation;
import dev.linklet.contract.key.NewKey;
import dev.linklet.core.actor.Scope;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "keys",
    description =
        "List, create, rotate and revoke API keys. Needs an admin key, except to rotate your own.",
    subcommands = {
      KeysCommand.ListKeys.class,
      KeysCommand.Create.class,
      KeysCommand.Rotate.class,
      KeysCommand.Revoke.class
    })
public final class KeysCommand extends KeyTable {
  @Command(name = "list", description = "List the keys.")
  static final class ListKeys extends KeyTable {}

  @Command(name = "create", description = "Make a key and print it, this once.")
  static final class Create extends ServiceCommand {
    @Parameters(paramLabel = "NAME", description = "Whom or what the key is for.")
    String name = "";

    @Option(names = "--scope", required = true, description = "read, write, editor or admin.")
    String scope = "";

    @Option(names = "--format", description = "uuid, for a client that takes no other key.")
    @Nullable String format;

    @Option(
        names = "--ttl",
        paramLabel = "LENGTH",
        description = "How long it works, such as 90d. Default: for ever.")
    @Nullable String ttl;

    @Override
    protected int run() throws IOException {
      var request =
          new NewKey(
              name,
              Values.choice("scope", scope, Scope.class),
              format == null ? null : Values.choice("format", format, KeyFormat.class),
              ttl == null ? null : Values.positiveDuration("--ttl", ttl),
              /* personal= */ false);
      KeyResponse key = api().send("POST", "/keys", request, KeyResponse.class);
      return show(key, () -> out().println(key.key()));
    }
  }

  /** A command about one existing key. */
  abstract static class OneKey extends ServiceCommand {
    @Parameters(paramLabel = "ID", description = "The id that the list shows.")
    String id = "";

    String path() {
      return "/keys/" + URLEncoder.encode(id, UTF_8);
    }
  }

  @Command(
      name = "rotate",
      description = "Give a key a new secret and print it, this once. It keeps its links.")
  static final class Rotate extends OneKey {
    @Option(
        names = "--grace",
        paramLabel = "LENGTH",
        description = "How long the old secret goes on working, such as 1h.")
    @Nullable String grace;

    @Override
    protected int run() throws IOException {
      var request =
          new KeyRotation(grace == null ? null : Values.positiveDuration("--grace", grace));
      KeyResponse key = api().send("POST", path() + "/rotate", request, KeyResponse.class);
      return show(key, () -> out().println(key.key()));
    }
  }

  @Command(
      name = "revoke",
      description = "Revoke a key. It stops working within a minute; its links stay.")
  static final class Revoke extends OneKey {
    @Option(
        names = "--hand-over",
        paramLabel = "OTHER_ID",
        description = "Give its links to this key or member.")
    @Nullable String newOwner;

    @Override
    protected int run() throws IOException {
      // The links move first, so that a mistyped id stops the command while it can be run again.
      if (newOwner != null) {
        handOver(newOwner);
      }
      api().delete(path());
      return show(Map.of("revoked", id), () -> out().println("Revoked " + id));
    }

    private void handOver(String owner) throws IOException {
      var filter = Map.of("owner", id);
      BulkJob.Totals totals =
          BulkJob.setting(patientApi(), filter, Map.of("owner", owner), err())
              .apply(Progress.UNKNOWN);
      err()
          .println(
              "Handed over "
                  + totals.changed()
                  + " links, counting deleted ones that can be restored.");
      if (totals.failed() > 0) {
        throw new IOException(
            totals.failed() + " links were not handed over, so the key is not revoked");
      }
    }
  }
}
