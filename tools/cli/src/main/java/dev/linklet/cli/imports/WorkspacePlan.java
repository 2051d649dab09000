package dev.linklet.cli.imports;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.backup.ServiceBackup;
import dev.linklet.cli.backup.ServiceRestore;
import dev.linklet.cli.client.Api;
import dev.linklet.contract.service.Me;
import dev.linklet.platform.fault.Refusal;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Decides which workspace each of a file's links goes to. A service admin who names none gets a
 * backup back as it was; anybody else imports one workspace's links into the workspace that they
 * are in.
 */
final class WorkspacePlan {
  /** Stands for the workspace of a row that names none. */
  static final String UNNAMED = "";

  private final Api api;
  private final Me me;
  private final Optional<ServiceBackup> service;
  private final Optional<ServiceRestore> restore;
  private final Consumer<String> tell;

  WorkspacePlan(Api api, Me me, Optional<ServiceBackup> service, Consumer<String> tell) {
    this.api = api;
    this.me = me;
    this.service = service;
    this.tell = tell;
    this.restore =
        service
            .filter(_backup -> keepsWorkspaces())
            .map(backup -> new ServiceRestore(api, backup, tell));
  }

  static String of(ObjectNode link) {
    return link.path("workspace").asText(UNNAMED);
  }

  /** Where the rows of each name go. Refuses before anything is made. */
  Map<String, Api> destinations(Set<String> inFile, boolean dryRun) {
    List<String> named = inFile.stream().filter(name -> !name.equals(UNNAMED)).toList();
    var destinations = new LinkedHashMap<String, Api>();
    if (named.isEmpty() || inFile.contains(UNNAMED)) {
      destinations.put(UNNAMED, api);
    }
    if (keepsWorkspaces()) {
      named.forEach(name -> destinations.put(name, inOwnWorkspace(name, dryRun)));
    } else {
      onlyOne(named).ifPresent(name -> destinations.put(name, api));
      service.ifPresent(
          _backup ->
              tell.accept(
                  "The backup's workspaces, members and service settings are left out. An admin of"
                      + " the service restores them, with no --workspace."));
    }
    return destinations;
  }

  /** These two come before and after the links, and tell whether nothing failed. */
  boolean prepare() throws IOException {
    return restore.isEmpty() || restore.get().makeWorkspaces();
  }

  boolean finish() throws IOException {
    return restore.isEmpty() || restore.get().restoreSettings();
  }

  private boolean keepsWorkspaces() {
    return me.serviceAdmin() && !api.hasChosenWorkspace();
  }

  private Api inOwnWorkspace(String name, boolean dryRun) {
    if (me.workspaces().stream().anyMatch(workspace -> workspace.name().equals(name))) {
      return api.in(name);
    }
    if (service.stream()
        .flatMap(backup -> backup.workspaces().stream())
        .noneMatch(team -> team.name().equals(name))) {
      throw Refusal.of(
          Refusal.Reason.INVALID_INPUT,
          "Nothing was imported. The file has links of the workspace "
              + name
              + ", which does not exist. Make it with linklet workspaces create, or choose another"
              + " with --workspace.");
    }
    // A dry run makes no workspace, and a code is taken in all of them alike.
    return dryRun ? api : api.in(name);
  }

  private Optional<String> onlyOne(List<String> named) {
    if (named.size() <= 1) {
      return named.stream().findAny();
    }
    if (!named.contains(me.workspace())) {
      throw Refusal.of(
          Refusal.Reason.INVALID_INPUT,
          "Nothing was imported. The file has links of "
              + String.join(", ", named)
              + ", and none of "
              + me.workspace()
              + ".");
    }
    tell.accept(
        "Only the links of "
            + me.workspace()
            + " are imported. Left out: "
            + named.stream().filter(name -> !name.equals(me.workspace())).collect(joining(", "))
            + ".");
    return Optional.ofNullable(me.workspace());
  }
}
