package dev.linklet.code;

/** Hands out ids that nobody else gets. */
public interface CodeCounter {
  /**
   * Ids from {@code first} on, and the permutation key, which is the same in every lease of a
   * space.
   */
  record Lease(long first, String key) {}

  /** Takes the next {@code count} ids of the named code space, which counts from zero. */
  Lease lease(String space, int count);
}
