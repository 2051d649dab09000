package dev.linklet.features.links.change;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.features.callers.Owners;
import dev.linklet.features.links.find.LinkFilter;
import dev.linklet.features.people.HandOver;
import dev.linklet.platform.fault.Refusal;
import org.jspecify.annotations.Nullable;

/** Hands a leaver's links over, as a bulk change of their owner. */
public record LeaversLinks(BulkEditor bulk, Owners owners) implements HandOver {
  @Override
  public boolean mayOwn(String id) {
    return owners.works(id);
  }

  @Override
  public Step step(Actor actor, String from, String to, @Nullable String cursor) {
    BulkChange change = BulkChange.of(LinkPatch.EMPTY.with(LinkPatch.OWNER, to));
    BulkEditor.Result result =
        bulk.run(
            actor,
            new BulkCommand(
                LinkFilter.ofOwner(from), BulkCommand.Action.CHANGE, change, false, cursor));
    if (!result.failures().isEmpty()) {
      Refusal first = result.failures().get(0).refusal();
      throw Refusal.of(
          first.reason(),
          "The member is removed, but "
              + result.failures().size()
              + " links were not handed over; send this again. "
              + first.detail());
    }
    return new Step(result.changed(), result.next());
  }
}
