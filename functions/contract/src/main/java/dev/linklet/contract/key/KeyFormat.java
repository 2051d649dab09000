package dev.linklet.contract.key;

/** What a key's secret looks like. It keeps its format when it is rotated. */
public enum KeyFormat {
  /** {@code lk_} and 40 letters and digits. */
  STANDARD,
  UUID
}
