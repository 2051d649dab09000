package dev.linklet.core.actor;

/** What a key may do. Each scope includes those before it. */
public enum Scope {
  /** See links, statistics and reports. */
  READ,
  /** Make links, and change or delete its own. */
  WRITE,
  /** Also change other keys' links, unless they are secret or locked. */
  EDITOR,
  /** Everything. */
  ADMIN;

  public boolean includes(Scope other) {
    return compareTo(other) >= 0;
  }
}
