package dev.linklet.access;

import java.time.Instant;

/** What is stored of an API key. The key itself is known only to its holder. */
public record ApiKey(String sha256, String name, Scope scope, Instant createdAt) {
  public static final int LONGEST_NAME = 100;

  /** A key's public id is the start of its hash, so one read finds it by either. */
  public static String idOf(String sha256) {
    return sha256.substring(0, 16);
  }

  public String id() {
    return idOf(sha256);
  }
}
