package dev.linklet.core.option;

/** What ends a link. */
public enum LinkType {
  /** Its expiry. */
  NORMAL,
  /** Its first visit, or its expiry. */
  ONCE,
  /** No date. */
  PERMANENT
}
