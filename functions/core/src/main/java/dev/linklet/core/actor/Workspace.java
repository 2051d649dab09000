package dev.linklet.core.actor;

import dev.linklet.platform.text.RandomText;
import org.jspecify.annotations.Nullable;

/**
 * A team's share of the service: its links, campaigns, keys, people, webhooks and figures.
 *
 * @param id its name and a random ending, so that a name which is used again starts afresh
 */
public record Workspace(String id) {
  public static final Workspace DEFAULT = new Workspace("default");

  private static final String SEPARATOR = "~";

  public static Workspace fresh(String name) {
    return new Workspace(name + SEPARATOR + RandomText.base62(8));
  }

  /** Reads what {@link #stored} gave. */
  public static Workspace ofStored(@Nullable String id) {
    return id == null ? DEFAULT : new Workspace(id);
  }

  /**
   * As items and log lines have it. Null is the default one, which holds all that earlier releases
   * stored.
   */
  public @Nullable String stored() {
    return isDefault() ? null : id;
  }

  /** The title that a workspace of this name has until it is given one. */
  public static String plainTitle(String name) {
    return name.equals(DEFAULT.id) ? "Default" : name;
  }

  public boolean isDefault() {
    return id.equals(DEFAULT.id);
  }

  public String name() {
    return id.split(SEPARATOR, 2)[0];
  }

  /** A name in the table, made this workspace's own. No code or campaign has a colon in it. */
  public String scope(String text) {
    return isDefault() ? text : id + ":" + text;
  }
}
