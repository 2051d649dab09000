package dev.linklet.core.rule;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.platform.fault.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A link's rules. The first that a visitor meets gives the target. */
public record Rules(List<Rule> list) {
  public static final int MOST = 20;
  public static final Rules NONE = new Rules(List.of());

  /** The index that stands for the link's own URL. */
  public static final int DEFAULT = -1;

  public static final String DEFAULT_NAME = "default";

  public Rules {
    if (list.size() > MOST) {
      throw Refusal.invalid("rules", "has more than " + MOST + " entries");
    }
  }

  /** For rules that a request sent. */
  public static Rules checked(List<Rule> list) {
    var rules = new Rules(list);
    int sum = Percents.largestSum(list);
    if (sum > 100) {
      throw Refusal.invalid(
          "rules", "has percents that add up to " + sum + " for some visitors; the most is 100");
    }
    return rules;
  }

  /**
   * The index of the first rule that the visitor meets, or {@link #DEFAULT}. The shares of the
   * rules that suit them lie end to end.
   */
  public int match(Audience visitor) {
    int shareEnd = 0;
    for (int i = 0; i < list.size(); i++) {
      Conditions conditions = list.get(i).conditions();
      if (conditions.suit(visitor)) {
        shareEnd += requireNonNullElse(conditions.percent(), 100);
        if (visitor.lot() < shareEnd) {
          return i;
        }
      }
    }
    return DEFAULT;
  }

  /** Empty for the default, and for a rule that an edit has removed since it was matched. */
  public Optional<Rule> at(int index) {
    return index < 0 || index >= list.size() ? Optional.empty() : Optional.of(list.get(index));
  }

  /** What statistics call the rule; null for the default. */
  public @Nullable String nameOf(int index) {
    return at(index)
        .map(rule -> requireNonNullElse(rule.name(), "rule " + (index + 1)))
        .orElse(null);
  }

  public Stream<String> names() {
    return IntStream.range(0, list.size()).mapToObj(this::nameOf);
  }

  public boolean isEmpty() {
    return list.isEmpty();
  }
}
