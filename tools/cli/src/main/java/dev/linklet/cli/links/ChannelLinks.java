package dev.linklet.cli.links;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.client.Api;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.NewLink;
import dev.linklet.contract.workspace.Channel;
import dev.linklet.contract.workspace.WorkspaceList;
import dev.linklet.platform.fault.Refusal;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One link for each of some of the workspace's channels. */
record ChannelLinks(List<Channel> channels) {
  /** Refuses a name that the workspace lacks, before any link is made. */
  static ChannelLinks named(Api api, List<String> names) throws IOException {
    String workspace = api.me().workspace();
    List<Channel> known =
        api.get("/workspaces", WorkspaceList.class).workspaces().stream()
            .filter(each -> each.name().equals(workspace))
            .flatMap(own -> own.channels().stream())
            .toList();
    return new ChannelLinks(
        names.stream()
            .map(
                name ->
                    known.stream()
                        .filter(channel -> channel.name().equalsIgnoreCase(name))
                        .findAny()
                        .orElseThrow(() -> unknown(name, workspace, known)))
            .distinct()
            .toList());
  }

  /** The channel's name tells a chosen code from the other channels'. */
  NewLink requestFor(Channel channel, ObjectNode common) {
    ObjectNode link = common.deepCopy().put("idempotencyKey", UUID.randomUUID().toString());
    ObjectNode utm =
        link.withObjectProperty("utm")
            .put("source", channel.source())
            .put("medium", channel.medium());
    if (link.hasNonNull("campaign")) {
      utm.putIfAbsent("campaign", link.get("campaign"));
    }
    if (link.hasNonNull("code") && channels.size() > 1) {
      link.put("code", link.path("code").asText() + "-" + channel.name());
    }
    if (link.path("reuse").asBoolean() || link.hasNonNull("externalId")) {
      link.remove("idempotencyKey");
    }
    return ApiJson.bind(link, false, NewLink.class);
  }

  private static Refusal unknown(String name, @Nullable String workspace, List<Channel> known) {
    return Refusal.invalid(
        "--channel",
        "%s is not one of this workspace's, which has %s. An admin sets them with: linklet workspaces edit %s --channel NAME=SOURCE/MEDIUM"
            .formatted(
                name,
                known.isEmpty() ? "none" : known.stream().map(Channel::name).collect(joining(", ")),
                workspace));
  }
}
