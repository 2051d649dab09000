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
