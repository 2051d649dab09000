package dev.linklet.core.item;

import static dev.linklet.platform.table.Condition.below;
import static dev.linklet.platform.table.Condition.equal;
import static dev.linklet.platform.table.Condition.still;

import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Receipt;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.rule.Rules;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.Update;
import java.time.Instant;
import java.util.Optional;

/**
 * What a visit does to the table. A visitor names a link by its address alone, whoever it belongs
 * to.
 */
public record VisitStore(Table table) {
  /** An update has room for only so many. */
  private static final int RECEIPTS_DROPPED_AT_ONCE = 40;

  /** Sees every write that has been acknowledged. */
  public StoredLink read(LinkAddress address) {
    return table
        .get(LinkItem.key(address))
        .map(LinkItem::read)
        .orElseGet(() -> StoredLink.empty(address));
  }

  /**
   * Spends a visit and keeps its receipt under {@code name}, if a visit is left and both the
   * revision and the receipt of that name are still as in {@code stored}.
   */
  public Optional<Receipt> spend(StoredLink stored, String name, int rule, Instant now) {
    Receipt earlier = stored.receipts().get(name);
    Update change =
        new Update()
            .when(equal(LinkItem.REVISION, stored.revision()))
            .when(below(LinkItem.VISITS, stored.requireLink().options().visitLimit().orElseThrow()))
            .when(still(LinkItem.RECEIPT_TIME + name, earlier == null ? null : earlier.at()))
            .setToNext(LinkItem.RECEIPT_NUMBER + name, LinkItem.VISITS)
            .set(LinkItem.RECEIPT_TIME + name, now)
            .set(LinkItem.RECEIPT_RULE + name, rule == Rules.DEFAULT ? null : rule)
            .add(LinkItem.VISITS, 1);
    stored.oldReceipts(now).stream()
        .filter(old -> !old.equals(name))
        .limit(RECEIPTS_DROPPED_AT_ONCE)
        .forEach(old -> LinkItem.RECEIPT_PARTS.forEach(part -> change.set(part + old, null)));
    return table
        .update(LinkItem.key(stored.address()), change)
        .map(item -> new Receipt(now, (int) item.number(LinkItem.VISITS), rule));
  }
}
