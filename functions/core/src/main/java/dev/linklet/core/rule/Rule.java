package dev.linklet.core.rule;

import dev.linklet.core.target.Target;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Labels;
import org.jspecify.annotations.Nullable;

/** Sends the visitors who meet its conditions to a target of its own. */
public record Rule(@Nullable String name, Conditions conditions, Target target) {
  public static final int LONGEST_NAME = 64;

  /** A rule as a request sends it, with a URL that has yet to be admitted. */
  public record Sent(@Nullable String name, Conditions conditions, String url) {
    public Sent {
      name = Labels.name("rules", name, LONGEST_NAME);
      if (Rules.DEFAULT_NAME.equals(name)) {
        throw Refusal.invalid(
            "rules", "cannot have the name default, which statistics give to the link's own url");
      }
    }
  }
}
