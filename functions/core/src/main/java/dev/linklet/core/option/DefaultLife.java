package dev.linklet.core.option;

import java.time.Duration;

/**
 * How long a link lasts whose request does not say.
 *
 * @param type normal or permanent
 * @param ttl of a link that is not permanent
 */
public record DefaultLife(LinkType type, Duration ttl) {
  public static DefaultLife of(Duration ttl) {
    return new DefaultLife(LinkType.NORMAL, ttl);
  }
}
