package dev.linklet.contract.files;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a log line or a request says of a link. The catalogue reads the link itself if it can, and
 * otherwise has only this.
 *
 * @param workspace its id
 * @param sealedAddress null if the line's could not be opened
 * @param owner only where the link was made secret
 */
public record LinkNote(
    UUID link,
    String workspace,
    Kind kind,
    Instant time,
    long revision,
    @Nullable String sealedAddress,
    boolean secret,
    @Nullable String owner,
    @Nullable UUID campaignId,
    @Nullable Instant expiresAt) {

  /** Why the link is noted. */
  public enum Kind {
    /** It was made or visited. */
    SEEN,
    /** It was edited, deleted or restored, or spent its last visit. */
    CHANGED,
    MADE_SECRET,
    /** It is about to go to another workspace. */
    MOVED,
    ERASED
  }
}
