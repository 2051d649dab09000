package dev.linklet.features.people;

import dev.linklet.core.actor.Scope;
import dev.linklet.core.actor.Workspace;
import dev.linklet.platform.table.Condition;
import dev.linklet.platform.table.CreationIndex;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.Update;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One workspace's people. Each write names its own attributes, so that a sign-in never undoes a
 * removal.
 */
record MemberStore(Table table, Workspace workspace) {
  /** All share a partition, since a person is found before their workspaces are known. */
  private static final ItemKind MEMBER = new ItemKind("people", "", 1);

  static List<Member> ofService(Table table) {
    return table.query(MEMBER.partition("")).stream().map(MemberStore::member).toList();
  }

  List<Member> list() {
    return table
        .query(MEMBER.partition("").between(key("").sort(), key(CreationIndex.END).sort()))
        .stream()
        .map(MemberStore::member)
        .toList();
  }

  /**
   * Somebody who was removed may be another person at the provider by now, so their address counts
   * again.
   */
  Member enlist(String id, String email, Scope role, boolean afresh, Instant now) {
    Update change = new Update().set("email", email).set("role", role).setIfAbsent("addedAt", now);
    return write(id, afresh ? change.set("subject", null).set("name", null) : change).orElseThrow();
  }

  /** Empty if they are not listed. */
  Optional<Member> setRole(String id, Scope role) {
    return write(id, new Update().when(new Condition.Has("role", false)).set("role", role));
  }

  /** Empty if the record has been tied to another subject. */
  Optional<Member> noteSignIn(String id, Identity person, List<String> groups, Instant now) {
    Update change =
        new Update()
            .when(
                new Condition.Any(
                    List.of(
                        Condition.absent("subject"), Condition.equal("subject", person.subject()))))
            .set("subject", person.subject())
            .set("name", person.name())
            .set("groups", groups)
            .setIfAbsent("addedAt", now);
    return write(id, person.email() == null ? change : change.setIfAbsent("email", person.email()));
  }

  void remove(String id, Instant now) {
    write(
        id,
        new Update()
            .when(Condition.itemExists())
            .set("role", null)
            .set("groups", null)
            .set("removedAt", now));
  }

  void noteHandOver(String id, @Nullable String cursor) {
    write(id, new Update().when(Condition.itemExists()).set("handOverCursor", cursor));
  }

  void eraseAll() {
    table.deleteAll(list().stream().map(member -> key(member.id())).toList());
  }

  private Optional<Member> write(String id, Update change) {
    return table.update(key(id), change).map(MemberStore::member);
  }

  private Key key(String id) {
    return MEMBER.key("", workspace.id() + ":" + id);
  }

  private static Member member(Item item) {
    String[] key = item.sortKey().split(":", 2);
    return new Member(
        new Workspace(key[0]),
        key[1],
        item.textOrNull("email"),
        item.textOrNull("name"),
        item.has("role") ? Values.choice("role", item.text("role"), Scope.class) : null,
        item.texts("groups"),
        item.textOrNull("subject"),
        item.time("addedAt"),
        item.timeOrNull("removedAt"),
        item.textOrNull("handOverCursor"));
  }
}
