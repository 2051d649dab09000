package dev.linklet.link;

import dev.linklet.fault.Refusal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A request for a page of links, newest first.
 *
 * @param withPasswordHashes whether the caller will be shown them, as for a backup
 */
public record ListLinks(
    LinkFilter filter, @Nullable String cursor, int limit, boolean withPasswordHashes) {
  private static final Pattern POSITION = Pattern.compile("\\d{15}_[0-9a-f-]{36}");

  public ListLinks {
    if (cursor != null && !POSITION.matcher(cursor).matches()) {
      throw Refusal.invalid("cursor", "must be the next value of an earlier page");
    }
  }
}
