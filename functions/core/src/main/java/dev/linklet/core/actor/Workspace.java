package dev.linklet.core.actor;

/** Whose links, campaigns and webhooks a store holds. Today everything is in the default one. */
public record Workspace(String name) {
  public static final Workspace DEFAULT = new Workspace("default");

  /**
   * A name in the table, made this workspace's own. The default one's are as they have always been.
   */
  public String scope(String text) {
    return equals(DEFAULT) ? text : name + "/" + text;
  }
}
