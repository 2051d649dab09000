package dev.linklet.cli.export;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.backup.ServiceBackup;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.imports.source.JsonLines;
import dev.linklet.cli.sheet.output.ObjectFile;
import dev.linklet.cli.terminal.Progress;
import dev.linklet.contract.campaign.CampaignResponse;
import dev.linklet.contract.json.ApiJson;
import java.io.IOException;
import java.util.HashSet;
import org.jspecify.annotations.Nullable;

/**
 * Writes a backup. Every line is a link, and what is no link's own rides on the first line that
 * needs it. Only a service's settings that are too long for that get lines of their own.
 */
final class BackupWriter {
  static final int PAGE = 500;

  /** A line has at least this many characters to spare. */
  private static final int ROOM = 5000;

  private final ObjectFile.Sink lines;
  private final Progress progress;
  private @Nullable ServiceBackup unwritten;

  BackupWriter(ObjectFile.Sink lines, Progress progress) {
    this.lines = lines;
    this.progress = progress;
  }

  /** With {@code whole}, of every workspace and of the service's settings. */
  void write(Api api, boolean whole, Query filter) throws IOException {
    if (!whole) {
      writeLinks(api, filter);
      return;
    }
    ServiceBackup service = ServiceBackup.of(api);
    if (ApiJson.write(service).length() <= ROOM) {
      unwritten = service.isEmpty() ? null : service;
    } else {
      for (ServiceBackup part : service.parts()) {
        add(JsonNodeFactory.instance.objectNode().set(JsonLines.SERVICE, ApiJson.tree(part)));
      }
    }
    for (ServiceBackup.Team team : service.workspaces()) {
      writeLinks(api.in(team.name()), filter);
    }
    if (unwritten != null) {
      add(JsonNodeFactory.instance.objectNode());
    }
  }

  private void writeLinks(Api api, Query filter) throws IOException {
    var campaigns = new HashSet<String>();
    api.eachLink(
        filter.with("limit", PAGE).with("secrets", true),
        link -> {
          var line = (ObjectNode) ApiJson.tree(link);
          if (link.campaign() != null && campaigns.add(link.campaign())) {
            api.find("/campaigns/" + link.campaign(), CampaignResponse.class)
                .map(CampaignResponse::recipe)
                .ifPresent(recipe -> line.set(JsonLines.RECIPE, ApiJson.tree(recipe)));
          }
          add(line);
          progress.advance(1);
          return true;
        });
  }

  private void add(ObjectNode line) throws IOException {
    if (unwritten != null) {
      line.set(JsonLines.SERVICE, ApiJson.tree(unwritten));
      unwritten = null;
    }
    lines.add(line.put(JsonLines.FORMAT, JsonLines.VERSION));
  }
}
