package dev.linklet.features.people;

import dev.linklet.core.actor.Actor;
import org.jspecify.annotations.Nullable;

/** What removing a member needs of the links that they own. */
public interface HandOver {
  /** How many links one step gave away, and where the next goes on; null at the end. */
  record Step(int links, @Nullable String next) {}

  boolean mayOwn(String id);

  Step step(Actor actor, String from, String to, @Nullable String cursor);
}
