package dev.linklet.features.links.store;

import static dev.linklet.platform.table.Condition.absentOrAtMost;
import static dev.linklet.platform.table.Condition.equal;
import static java.util.stream.Collectors.toSet;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.StoredLink;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Table;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who keeps each code that may have been printed, after its link is gone. A hold never ends by
 * itself.
 */
public record CodeHolds(Table table) {
  private static final ItemKind HOLD = new ItemKind("hold#", "hold", 1);

  /**
   * One code's hold. It names its link, so that an erase can find that link's statistics, but no
   * target.
   */
  public record Hold(
      LinkAddress address,
      Workspace workspace,
      @Nullable String owner,
      UUID linkId,
      Instant createdAt,
      long revision) {
    public static Hold of(StoredLink stored) {
      Link link = stored.requireLink();
      return new Hold(
          link.address(),
          link.workspace(),
          link.owner(),
          link.id(),
          link.createdAt(),
          stored.revision());
    }

    /** Empty if the link's own item is enough, because it lasts for ever or the code does not. */
    public static Optional<Hold> neededBy(StoredLink stored) {
      return stored.content() != null && stored.content().keepsItsCode() && stored.purgeAt() != null
          ? Optional.of(of(stored))
          : Optional.empty();
    }
  }

  public Optional<Hold> read(LinkAddress address) {
    return table
        .get(key(address))
        .map(
            item ->
                new Hold(
                    address,
                    Workspace.ofStored(item.textOrNull("workspace")),
                    item.textOrNull("owner"),
                    item.id("id"),
                    item.time("createdAt"),
                    item.number("revision")));
  }

  /** Those of the addresses that are held. */
  public Set<LinkAddress> heldAmong(Set<LinkAddress> addresses) {
    return table.getAll(addresses.stream().map(CodeHolds::key).toList()).stream()
        .map(item -> LinkAddress.ofKey(HOLD.nameOf(item)))
        .collect(toSet());
  }

  /** Does nothing if the code has a hold of a later revision. */
  public void add(Hold hold) {
    table.put(
        Item.at(key(hold.address()))
            .with("workspace", hold.workspace().stored())
            .with("owner", hold.owner())
            .with("id", hold.linkId())
            .with("createdAt", hold.createdAt())
            .with("revision", hold.revision()),
        absentOrAtMost("revision", hold.revision()));
  }

  /** Does nothing if the hold has been replaced. */
  public void remove(Hold hold) {
    table.delete(key(hold.address()), equal("id", hold.linkId()));
  }

  private static Key key(LinkAddress address) {
    return HOLD.key(address.key());
  }
}
