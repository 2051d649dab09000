package dev.linklet.features.workspaces;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.linklet.contract.workspace.Channel;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.actor.Workspace;
import dev.linklet.platform.table.Condition;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Schema;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.Update;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The workspaces, by their names. The default one needs no item until it is given a setting. */
record WorkspaceStore(Table table) {
  private static final ItemKind WORKSPACE = new ItemKind("workspaces", "", 1);

  /** Also one that is marked as deleted. */
  Optional<WorkspaceProfile> read(String name) {
    return table
        .get(key(name))
        .map(WorkspaceStore::profile)
        .or(
            () ->
                Optional.of(WorkspaceProfile.DEFAULT)
                    .filter(plain -> plain.workspace().name().equals(name)));
  }

  /** The default one first, and the others by name. */
  List<WorkspaceProfile> list() {
    List<WorkspaceProfile> stored =
        table.query(WORKSPACE.partition("")).stream().map(WorkspaceStore::profile).toList();
    return Stream.concat(
            Stream.of(
                stored.stream()
                    .filter(each -> each.workspace().isDefault())
                    .findAny()
                    .orElse(WorkspaceProfile.DEFAULT)),
            stored.stream().filter(each -> !each.workspace().isDefault()))
        .toList();
  }

  /** False if another workspace has its name, and is not deleted. */
  boolean add(WorkspaceProfile profile) {
    return table.put(
        Item.at(key(profile.workspace().name())).withAll(attributes(profile)),
        new Condition.Any(
            List.of(
                Condition.absent("id"),
                Condition.equal("id", profile.workspace().id()),
                Condition.above(Schema.PURGE_AT, 0))));
  }

  /** Writes only the settings that differ, so that a change to another at the same time stays. */
  void change(WorkspaceProfile before, WorkspaceProfile after) {
    var change = new Update();
    Map<String, @Nullable Object> old = attributes(before);
    attributes(after)
        .forEach(
            (name, value) -> {
              if (Objects.equals(old.get(name), value)) {
                change.setIfAbsent(name, requireNonNull(value));
              } else {
                change.set(name, value);
              }
            });
    table.update(
        key(after.workspace().name()),
        after.workspace().isDefault()
            ? change
            : change.when(Condition.equal("id", after.workspace().id())));
  }

  void markDeleted(Workspace workspace, Instant purgeAt) {
    table.update(
        key(workspace.name()),
        new Update()
            .when(Condition.equal("id", workspace.id()))
            .set(Schema.PURGE_AT, Item.ttl(purgeAt)));
  }

  private static Map<String, @Nullable Object> attributes(WorkspaceProfile profile) {
    return Map.of(
        "id",
        profile.workspace().id(),
        "title",
        profile.title(),
        "domains",
        profile.domains(),
        "groups",
        profile.groups(),
        "channels",
        profile.channels().stream()
            .map(
                channel ->
                    Map.of(
                        "name",
                        channel.name(),
                        "source",
                        channel.source(),
                        "medium",
                        channel.medium()))
            .toList(),
        "hasLogo",
        profile.hasLogo());
  }

  private static WorkspaceProfile profile(Item item) {
    Item groups = item.nested("groups");
    return new WorkspaceProfile(
        new Workspace(item.text("id")),
        item.text("title"),
        item.texts("domains"),
        groups.attributes().keySet().stream()
            .collect(
                toMap(
                    group -> group,
                    group -> Values.choice("role", groups.text(group), Scope.class))),
        item.nestedList("channels").stream()
            .map(
                channel ->
                    new Channel(
                        channel.text("name"), channel.text("source"), channel.text("medium")))
            .toList(),
        item.flag("hasLogo"),
        item.purgeAt() != null);
  }

  private static Key key(String name) {
    return WORKSPACE.key("", name);
  }
}
