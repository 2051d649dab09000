package dev.linklet.insights.questions;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.insights.ClickFilter;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.core.actor.Actor;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The clicks that a question is about.
 *
 * @param asked the caller's own filter
 * @param granted for the holder of a share, the share's filter
 * @param campaigns the names of the campaigns that exist, by their ids. Only a question about
 *     campaigns needs them
 */
public record Selection(
    Days days, Choice asked, @Nullable Choice granted, Map<UUID, String> campaigns) {
  /** A filter, which chooses by what its actor may see. */
  public record Choice(Actor actor, ClickFilter filter) {
    private Choice keeping(Predicate<Dimension> kept) {
      return new Choice(
          actor,
          new ClickFilter(
              filter.values().keySet().stream()
                  .filter(kept)
                  .collect(toMap(dimension -> dimension, filter.values()::get))));
    }
  }

  Actor actor() {
    return asked.actor();
  }

  List<Choice> choices() {
    return granted == null ? List.of(asked) : List.of(asked, granted);
  }

  Selection on(Days others) {
    return new Selection(others, asked, granted, campaigns);
  }

  /** With the campaigns' names, if a filter or one of the {@code shown} dimensions needs them. */
  Selection naming(Collection<Dimension> shown, Supplier<Map<UUID, String>> names) {
    return shown.contains(Dimension.CAMPAIGN) || filtered().contains(Dimension.CAMPAIGN)
        ? new Selection(days, asked, granted, names.get())
        : this;
  }

  /** With only the filters on these dimensions. */
  Selection keeping(Predicate<Dimension> kept) {
    return new Selection(
        days, asked.keeping(kept), granted == null ? null : granted.keeping(kept), campaigns);
  }

  Set<Dimension> filtered() {
    return choices().stream()
        .flatMap(choice -> choice.filter().values().keySet().stream())
        .collect(toSet());
  }

  /**
   * Whether it takes whole campaigns. Their figures also cover the links that nothing else tells of
   * any more.
   */
  boolean isOfCampaigns() {
    return filtered().stream()
            .filter(dimension -> dimension.source() == Dimension.Source.LINK)
            .toList()
            .equals(List.of(Dimension.CAMPAIGN))
        && choices().stream()
            .noneMatch(
                choice ->
                    choice
                        .filter()
                        .values()
                        .getOrDefault(Dimension.CAMPAIGN, List.of())
                        .contains(ClickFilter.NONE));
  }
}
