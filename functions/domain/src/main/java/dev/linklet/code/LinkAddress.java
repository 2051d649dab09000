package dev.linklet.code;

import org.jspecify.annotations.Nullable;

/**
 * What names a link. Each domain has its own codes.
 *
 * @param domain null for the default domain
 */
public record LinkAddress(@Nullable String domain, Code code) {
  /** No link can be here, so it suits reads that only warm or test a connection. */
  public static final LinkAddress PROBE = of(new Code("ping"));

  /** On the default domain. */
  public static LinkAddress of(Code code) {
    return new LinkAddress(null, code);
  }

  /** Reads what {@link #key} wrote. */
  public static LinkAddress ofKey(String key) {
    int mark = key.indexOf('#');
    return mark < 0
        ? of(new Code(key))
        : new LinkAddress(key.substring(mark + 1), new Code(key.substring(0, mark)));
  }

  /** What stores and caches file the link under. No code holds a {@code #}. */
  public String key() {
    return domain == null ? code.text() : code.text() + "#" + domain;
  }
}
