package dev.linklet.cli.links.change;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.links.arguments.FilterFlags;
import dev.linklet.cli.links.arguments.LinkName;
import dev.linklet.contract.bulk.BulkRequest.ChangeFields;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.LinkResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "move",
    description =
        "Move a link, or all that match the filters, to another workspace, with their clicks and"
            + " history. A campaign moves whole. For the service's admins.")
public final class MoveCommand extends ChangeCommand {
  @Mixin FilterFlags.WithShortNames filters = new FilterFlags.WithShortNames();

  @Option(names = "--to", required = true, paramLabel = "WORKSPACE", description = "Where they go.")
  String destination = "";

  @Option(
      names = "--set-owner",
      paramLabel = "ID",
      description = "The key or member there that gets them.")
  @Nullable String newOwner;

  @Override
  FilterFlags filters() {
    return filters;
  }

  @Override
  int changeOne(LinkName name) throws IOException {
    LinkResponse link = api().send("PATCH", name.path(), change().edit(), LinkResponse.class);
    return show(link, () -> out().println("Moved " + code + " to " + link.workspace()));
  }

  @Override
  int changeMatching() throws IOException {
    return applyToMatching(BulkJob.Action.MOVE, change());
  }

  private ChangeFields change() {
    ObjectNode fields =
        JsonNodeFactory.instance.objectNode().put("workspace", destination).put("owner", newOwner);
    return ApiJson.bind(fields.removeNulls(), false, ChangeFields.class);
  }
}
