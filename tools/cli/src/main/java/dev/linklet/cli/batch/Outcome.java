package dev.linklet.cli.batch;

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

  public static Outcome codeTaken(@Nullable String code) {
    return failed("code " + code + " is taken by a link to another target, which stays as it is");
  }

  /** Whether the link is live or scheduled, so that someone can be sent it. */
  public static boolean isUsable(LinkResponse link) {
    return link.status() == Status.ACTIVE || link.status() == Status.SCHEDULED;
  }

  /** A failure if the link is not usable. */
  public Outcome requireUsable() {
    return link == null || isUsable(link)
        ? this
        : failed(
            "its link "
                + link.code()
                + " is "
                + Values.spelling(link.status())
                + "; edit or delete that link");
  }
}
