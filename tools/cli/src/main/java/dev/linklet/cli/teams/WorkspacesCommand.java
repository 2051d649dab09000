package dev.linklet.cli.teams;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.command.JsonFile;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.terminal.Terminal;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.workspace.Channel;
import dev.linklet.contract.workspace.NewWorkspace;
import dev.linklet.contract.workspace.WorkspaceEdit;
import dev.linklet.contract.workspace.WorkspaceResponse;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "workspaces",
    description =
        "List the workspaces that you may enter. The service's admins create, edit and delete"
            + " them.",
    subcommands = {
      WorkspacesCommand.ListAll.class,
      WorkspacesCommand.Create.class,
      WorkspacesCommand.Change.class,
      WorkspacesCommand.Delete.class
    })
public final class WorkspacesCommand extends WorkspaceTable {
  @Command(name = "list", description = "List the workspaces.")
  static final class ListAll extends WorkspaceTable {}

  /** A command about one workspace. */
  abstract static class OneWorkspace extends ServiceCommand {
    @Parameters(
        paramLabel = "NAME",
        description = "Up to 32 lower-case letters, digits and hyphens.")
    String name = "";

    String path() {
      return "/workspaces/" + URLEncoder.encode(name, UTF_8);
    }
  }

  /** A command that sets a workspace's settings. */
  abstract static class WithSettings extends OneWorkspace {
    @Option(names = "--title", description = "What people see it called.")
    @Nullable String title;

    @Option(
        names = {"--domain", "--domains"},
        paramLabel = "HOST",
        split = ",",
        description = "The only domains on which it makes links.")
    @Nullable List<String> domains;

    @Option(
        names = "--group",
        paramLabel = "GROUP=ROLE",
        description = "Admit the provider's group with this role. May be repeated.")
    @Nullable Map<String, String> groups;

    @Option(
        names = "--channel",
        paramLabel = "NAME=SOURCE/MEDIUM",
        description = "A place where the team shares links, with its UTM values. May be repeated.")
    Map<String, String> channels = new LinkedHashMap<>();

    @Option(
        names = "--logo",
        paramLabel = "FILE",
        description = "A PNG of up to 48 KB, for QR codes.")
    @Nullable String logo;

    ObjectNode fields() throws IOException {
      ObjectNode fields = JsonNodeFactory.instance.objectNode().put("title", title).removeNulls();
      Optional.ofNullable(domains).ifPresent(hosts -> fields.set("domains", ApiJson.tree(hosts)));
      Optional.ofNullable(groups).ifPresent(roles -> fields.set("groups", ApiJson.tree(roles)));
      channels.forEach(
          (channel, values) -> fields.withArrayProperty("channels").add(channel(channel, values)));
      if (logo != null) {
        fields.put("logo", Base64.getEncoder().encodeToString(JsonFile.bytes(logo)));
      }
      return fields;
    }

    private JsonNode channel(String channel, String values) {
      String[] parts = values.split("/", -1);
      if (parts.length != 2) {
        throw badArguments("Write --channel as NAME=SOURCE/MEDIUM, such as newsletter=news/email");
      }
      return ApiJson.tree(new Channel(channel, parts[0], parts[1]));
    }
  }

  @Command(name = "create", description = "Make a workspace.")
  static final class Create extends WithSettings {
    @Override
    protected int run() throws IOException {
      var request = ApiJson.bind(fields().put("name", name), false, NewWorkspace.class);
      return showMembers(api().send("POST", "/workspaces", request, WorkspaceResponse.class));
    }
  }

  @Command(
      name = "edit",
      description = "Change a workspace. A list that is given replaces the one that it has.")
  static final class Change extends WithSettings {
    @Option(
        names = "--clear",
        paramLabel = "FIELD",
        split = ",",
        description = "Remove a setting, such as domains, groups, channels or logo.")
    List<String> cleared = new ArrayList<>();

    @Override
    protected int run() throws IOException {
      ObjectNode fields = fields();
      cleared.forEach(fields::putNull);
      if (fields.isEmpty()) {
        throw badArguments("Nothing to change");
      }
      return showMembers(
          api()
              .sendUntilAnswered(
                  "PATCH",
                  path(),
                  ApiJson.bind(fields, false, WorkspaceEdit.class),
                  WorkspaceResponse.class));
    }
  }

  @Command(
      name = "delete",
      description =
          "Delete a workspace that has no links, with its keys, members, figures and deleted"
              + " links.")
  static final class Delete extends OneWorkspace {
    @Option(
        names = {"-y", "--yes"},
        description = "Go ahead without asking.")
    boolean yes;

    @Override
    protected int run() throws IOException {
      if (!yes) {
        Terminal.confirm(
            "Delete " + name + " for good, with its keys, members, figures and deleted links?",
            "Nothing was deleted");
      }
      api().delete(path());
      return show(Map.of("deleted", name), () -> out().println("Deleted " + name));
    }
  }
}
