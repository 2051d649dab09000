package dev.linklet.dynamo;

import dev.linklet.code.LinkAddress;
import dev.linklet.link.Reservations;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reservations in DynamoDB. They have no TTL, because their links can be renewed. */
public record DynamoReservations(Table table) implements Reservations {
  @Override
  public Optional<Reservation> read(String fingerprint) {
    return table
        .get(key(fingerprint))
        .map(
            item ->
                new Reservation(
                    item.id("id"),
                    LinkAddress.ofKey(item.text("code")),
                    item.number("slotRevision"),
                    item.time("madeAt")));
  }

  @Override
  public boolean replace(String fingerprint, @Nullable Reservation previous, Reservation next) {
    return table.put(
        Item.at(key(fingerprint))
            .with("id", next.linkId())
            .with("code", next.address().key())
            .with("slotRevision", next.freeAtRevision())
            .with("madeAt", next.madeAt()),
        new Expression().whenStill("id", previous == null ? null : previous.linkId()));
  }

  private static Item.Key key(String fingerprint) {
    return ItemKind.RESERVATION.key(fingerprint);
  }
}
