package dev.linklet.core.link;

import dev.linklet.platform.fault.Refusal;
import java.util.UUID;
import java.util.function.Predicate;

/** One state of one link. A visit does not change it. */
public record LinkVersion(UUID linkId, long revision) {
  /** For a caller who will change whatever is there. */
  public static final Predicate<LinkVersion> ANY = _version -> true;

  public void require(Predicate<LinkVersion> expected) {
    if (!expected.test(this)) {
      throw Refusal.of(
          Refusal.Reason.CHANGED_MEANWHILE,
          "This link has changed since it was read; read it again");
    }
  }
}
