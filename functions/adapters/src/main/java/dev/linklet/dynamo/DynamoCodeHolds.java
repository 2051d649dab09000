package dev.linklet.dynamo;

import static java.util.stream.Collectors.toSet;

import dev.linklet.code.LinkAddress;
import dev.linklet.link.CodeHolds;
import java.util.Optional;
import java.util.Set;

/** Held codes in DynamoDB. */
public record DynamoCodeHolds(Table table) implements CodeHolds {
  @Override
  public Optional<Hold> read(LinkAddress address) {
    return table
        .get(key(address))
        .map(
            item ->
                new Hold(
                    address,
                    item.textOrNull("owner"),
                    item.id("id"),
                    item.time("createdAt"),
                    item.number("revision")));
  }

  @Override
  public Set<LinkAddress> heldAmong(Set<LinkAddress> addresses) {
    return table.getAll(addresses.stream().map(DynamoCodeHolds::key).toList()).stream()
        .map(item -> LinkAddress.ofKey(ItemKind.CODE_HOLD.nameOf(item)))
        .collect(toSet());
  }

  @Override
  public void add(Hold hold) {
    table.put(
        Item.at(key(hold.address()))
            .with("owner", hold.owner())
            .with("id", hold.linkId())
            .with("createdAt", hold.createdAt())
            .with("revision", hold.revision()),
        new Expression().whenAbsentOrAtMost("revision", hold.revision()));
  }

  @Override
  public void remove(Hold hold) {
    table.delete(key(hold.address()), new Expression().when("id", "=", hold.linkId()));
  }

  private static Item.Key key(LinkAddress address) {
    return ItemKind.CODE_HOLD.key(address.key());
  }
}
