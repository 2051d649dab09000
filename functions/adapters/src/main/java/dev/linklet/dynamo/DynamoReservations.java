package dev.linklet.dynamo;

import dev.linklet.code.LinkAddress;
import dev.linklet.link.Reservations;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reservations in DynamoDB. */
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
                    item.time("madeAt"),
                    item.textOrNull("request")));
  }

  @Override
  public boolean replace(
      String fingerprint, @Nullable Reservation previous, Reservation next, Extras extras) {
    return table.put(
        Item.at(key(fingerprint))
            .with("id", next.linkId())
            .with("code", next.address().key())
            .with("slotRevision", next.freeAtRevision())
            .with("madeAt", next.madeAt())
            .with("request", next.request())
            .with(Schema.PURGE_AT, Item.ttl(extras.purgeAt()))
            .withAll(extras.entry() == null ? Map.of() : DynamoLinkIndex.listing(extras.entry())),
        previous == null
            ? new Expression().whenAbsent("id")
            : new Expression()
                .when("id", "=", previous.linkId())
                .when("slotRevision", "=", previous.freeAtRevision())
                .when("madeAt", "=", previous.madeAt()));
  }

  @Override
  public void keepUntil(String fingerprint, UUID linkId, @Nullable Instant purgeAt) {
    table.update(
        key(fingerprint),
        new Expression()
            .when("id", "=", linkId)
            .whenNotKeptBeyond(purgeAt)
            .set(Schema.PURGE_AT, Item.ttl(purgeAt)));
  }

  @Override
  public void remove(String fingerprint, UUID linkId, long revision) {
    table.delete(
        key(fingerprint),
        new Expression().when("id", "=", linkId).when("slotRevision", "<", revision));
  }

  private static Item.Key key(String fingerprint) {
    return ItemKind.RESERVATION.key(fingerprint);
  }
}
