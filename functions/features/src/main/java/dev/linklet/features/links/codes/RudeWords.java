package dev.linklet.features.links.codes;

import java.util.Locale;
import org.sqids.Sqids;

/**
 * The words that no generated code may hold. The Sqids project keeps the list, in several
 * languages.
 */
final class RudeWords {
  private RudeWords() {}

  static boolean anyIn(String text) {
    return Sqids.Builder.DEFAULT_BLOCK_LIST.stream()
        .anyMatch(text.toLowerCase(Locale.ROOT)::contains);
  }
}
