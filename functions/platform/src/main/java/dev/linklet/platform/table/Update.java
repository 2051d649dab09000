package dev.linklet.platform.table;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Changes to one item, which are applied together if the condition holds. Each reads the item as it
 * was before any.
 */
public final class Update {
  /** One change. No two of an update's may name the same attribute. */
  public sealed interface Action {
    String name();
  }

  /** Gives an attribute a value; with {@code ifAbsent}, only if it has none. */
  public record Put(String name, Object value, boolean ifAbsent) implements Action {}

  /** Sets an attribute to one more than {@code counter}. */
  public record PutNext(String name, String counter) implements Action {}

  /** Adds an amount to a number. */
  public record Add(String name, long amount) implements Action {}

  /** Takes an attribute away. */
  public record Remove(String name) implements Action {}

  private final List<Action> actions = new ArrayList<>();
  private Condition condition = Condition.always();

  /** Adds to what must hold. */
  public Update when(Condition more) {
    condition = condition.and(more);
    return this;
  }

  /** A null value removes the attribute. */
  public Update set(String name, @Nullable Object value) {
    return with(value == null ? new Remove(name) : new Put(name, Item.stored(value), false));
  }

  public Update setIfAbsent(String name, Object value) {
    return with(new Put(name, Item.stored(value), true));
  }

  public Update setToNext(String name, String counter) {
    return with(new PutNext(name, counter));
  }

  public Update add(String name, long amount) {
    return with(new Add(name, amount));
  }

  /**
   * Sets the item's end, on condition that this does not shorten its life; null stands for never.
   */
  public Update keepUntil(@Nullable Instant purgeAt) {
    return when(Condition.notKeptBeyond(purgeAt)).set(Schema.PURGE_AT, Item.ttl(purgeAt));
  }

  public List<Action> actions() {
    return List.copyOf(actions);
  }

  public Condition condition() {
    return condition;
  }

  boolean touches(String name) {
    return actions.stream().anyMatch(action -> action.name().equals(name));
  }

  private Update with(Action action) {
    actions.add(action);
    return this;
  }
}
