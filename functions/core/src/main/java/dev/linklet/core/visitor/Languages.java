package dev.linklet.core.visitor;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads an {@code Accept-Language} header. One that is malformed or huge means no preference. */
public final class Languages {
  private static final int LONGEST_HEADER = 1000;

  private Languages() {}

  /** The visitor's most preferred tag in lower case, such as {@code pt-br}. */
  public static Optional<String> preferred(String header) {
    return accepted(header).stream().map(Locale.LanguageRange::getRange).findFirst();
  }

  /** The most preferred of the {@code offered} languages; {@code pt-BR} asks for {@code pt}. */
  public static Optional<String> choose(String header, Collection<String> offered) {
    return Optional.ofNullable(Locale.lookupTag(accepted(header), offered));
  }

  /** The tag, and those that mean the same, such as {@code iw} for {@code he}. */
  public static List<String> spellings(String tag) {
    return accepted(tag).stream().map(Locale.LanguageRange::getRange).toList();
  }

  /**
   * RFC 4647's extended filtering, by which {@code zh-TW} covers {@code zh-Hant-TW}. The JDK's own
   * is far too slow for the thousands of tags that one link's rules can have.
   */
  public static boolean covers(String range, String tag) {
    int matched = 0;
    for (int start = 0; start < tag.length() && matched < range.length(); ) {
      int hyphen = tag.indexOf('-', start);
      int length = (hyphen < 0 ? tag.length() : hyphen) - start;
      if (range.regionMatches(true, matched, tag, start, length)
          && (matched + length == range.length() || range.charAt(matched + length) == '-')) {
        matched += length + 1;
      } else if (start == 0 || length == 1) {
        return false;
      }
      start += length + 1;
    }
    return matched >= range.length();
  }

  private static List<Locale.LanguageRange> accepted(String header) {
    try {
      return header.isEmpty() || header.length() > LONGEST_HEADER
          ? List.of()
          : Locale.LanguageRange.parse(header).stream()
              .filter(range -> range.getWeight() > 0 && !range.getRange().contains("*"))
              .toList();
    } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
      return List.of();
    }
  }
}
