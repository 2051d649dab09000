package dev.linklet.cli.transfer;

import dev.linklet.contract.link.LinkResponse;
import dev.linklet.core.link.Status;
import dev.linklet.platform.text.Values;
import org.jspecify.annotations.Nullable;

/**
 * What became of one link that a row asked for.
 *
 * @param link null after a failure, and for a link that a dry run would make
 * @param error empty unless it failed
 */
public record Outcome(Kind kind, @Nullable LinkResponse link, String error) {
  /** Whether the link is new, was there already, or cannot be had. */
  public enum Kind {
    MADE,
    PRESENT,
    FAILED
  }

  public static Outcome failed(String error) {
    return new Outcome(Kind.FAILED, null, error);
  }

  static Outcome codeTaken(@Nullable String code) {
    return failed("code " + code + " is taken by a link to another target, which stays as it is");
  }

  /** A failure if the link is neither live nor scheduled, since nobody should be sent it. */
  public Outcome requireUsable() {
    return link == null || link.status() == Status.ACTIVE || link.status() == Status.SCHEDULED
        ? this
        : failed(
            "its link "
                + link.code()
                + " is "
                + Values.spelling(link.status())
                + "; edit or delete that link");
  }
}
