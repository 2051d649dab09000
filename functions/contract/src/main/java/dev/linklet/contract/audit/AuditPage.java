package dev.linklet.contract.audit;

import dev.linklet.contract.json.Doc;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of the audit, newest first. */
public record AuditPage(
    List<AuditEntry> entries,
    @Doc(
            "The cursor of the next page; null at the end. A page may be short or empty before the"
                + " end.")
        @Nullable String next) {
  /** One thing that somebody did. */
  public record AuditEntry(
      Instant at,
      @Doc("The id of a key or member.") String by,
      @Doc("Its name at the time.") String byName,
      AuditAction action,
      @Doc("What it was done to, in words.") String subject) {}
}
