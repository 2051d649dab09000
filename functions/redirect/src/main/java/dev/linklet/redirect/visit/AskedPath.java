package dev.linklet.redirect.visit;

import dev.linklet.core.code.Code;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.target.FurtherPath;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which a visitor's path can name a link.
 *
 * @param whole the link that the path names by itself; null if no link can have such a code
 * @param start the link that its first segment names, if more follows that can be forwarded
 */
public record AskedPath(
    @Nullable LinkAddress whole, @Nullable LinkAddress start, FurtherPath further) {
  /** {@code path} is decoded, and has no slash at its start. */
  public static AskedPath of(@Nullable String domain, String path) {
    LinkAddress whole = address(domain, Code.atStartOf(path));
    int slash = path.indexOf('/');
    Optional<FurtherPath> further =
        slash < 0 ? Optional.empty() : FurtherPath.of(path.substring(slash));
    return further
        .map(
            rest ->
                new AskedPath(whole, address(domain, Code.parse(path.substring(0, slash))), rest))
        .orElseGet(() -> new AskedPath(whole, null, FurtherPath.NONE));
  }

  private static @Nullable LinkAddress address(@Nullable String domain, Optional<Code> code) {
    return code.filter(found -> !found.isReserved())
        .map(found -> new LinkAddress(domain, found))
        .orElse(null);
  }

  /**
   * Whether only characters that no code has follow the first segment, as in {@code docs/(old)}.
   */
  public boolean startIsWhole() {
    return start != null && start.equals(whole);
  }

  /** The link whose code is the whole path less this ending. */
  public Optional<LinkAddress> without(String ending) {
    return Optional.ofNullable(whole)
        .filter(address -> address.code().text().endsWith(ending))
        .flatMap(
            address -> {
              String code = address.code().text();
              return Code.parse(code.substring(0, code.length() - ending.length()))
                  .map(rest -> new LinkAddress(address.domain(), rest));
            });
  }
}
