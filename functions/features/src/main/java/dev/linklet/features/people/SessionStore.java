package dev.linklet.features.people;

import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.Digests;
import java.time.Instant;
import java.util.Optional;

/** The sessions, by the hashes of their tokens. */
record SessionStore(Table table) {
  private static final ItemKind SESSION = new ItemKind("session#", "session", 1);

  void add(String token, Session session) {
    table.put(
        Item.at(key(token))
            .with("subject", session.subject())
            .with("email", session.email())
            .with("createdAt", session.createdAt())
            .purgedAt(session.createdAt().plus(Session.LIFE)));
  }

  /** Empty once it has ended. */
  Optional<Session> read(String token, Instant now) {
    return table
        .get(key(token))
        .map(
            item ->
                new Session(item.text("subject"), item.textOrNull("email"), item.time("createdAt")))
        .filter(session -> now.isBefore(session.createdAt().plus(Session.LIFE)));
  }

  void remove(String token) {
    table.delete(key(token));
  }

  private static Key key(String token) {
    return SESSION.key(Digests.sha256Hex(token));
  }
}
