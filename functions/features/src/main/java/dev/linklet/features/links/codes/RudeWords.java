package dev.linklet.features.links.codes;

import java.util.List;
import java.util.Locale;
import org.sqids.Sqids;

/**
 * The words that no generated code may hold. The Sqids project keeps the list, in several
 * languages.
 */
final class RudeWords {
  /** A list is quicker to go through than the set. */
  private static final List<String> WORDS = List.copyOf(Sqids.Builder.DEFAULT_BLOCK_LIST);

  private RudeWords() {}

  static boolean anyIn(String text) {
    return WORDS.stream().anyMatch(text.toLowerCase(Locale.ROOT)::contains);
  }
}
