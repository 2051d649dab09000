package dev.linklet.core.code;

import java.util.Locale;
import java.util.Optional;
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
    return parseKey(key).orElseThrow();
  }

  /** Empty for text that is no link's key. */
  public static Optional<LinkAddress> parseKey(String key) {
    String[] parts = key.split("#", 2);
    return Code.parse(parts[0])
        .map(code -> new LinkAddress(parts.length == 1 ? null : parts[1], code));
  }

  public LinkAddress inLowerCase() {
    return new LinkAddress(domain, Code.parse(code.text().toLowerCase(Locale.ROOT)).orElse(code));
  }

  /** What stores and caches file the link under. No code holds a {@code #}. */
  public String key() {
    return domain == null ? code.text() : code.text() + "#" + domain;
  }
}
