package dev.linklet.core.code;

import java.util.stream.Stream;

/** The characters that can be part of a code. */
final class CodeCharacters {
  private static final int JOINER = 0x200D;

  /**
   * The first and last of each run of emoji. Whole blocks, so that the JDK's age does not matter.
   */
  private static final int[][] EMOJI = {
    {0xA9, 0xA9},
    {0xAE, 0xAE},
    {0x203C, 0x203C},
    {0x2049, 0x2049},
    {0x2122, 0x2122},
    {0x2194, 0x21AA},
    {0x231A, 0x231B},
    {0x2328, 0x2328},
    {0x23CF, 0x23FA},
    {0x24C2, 0x24C2},
    {0x25AA, 0x2757},
    {0x2763, 0x2764},
    {0x2795, 0x27BF},
    {0x2934, 0x2935},
    {0x2B05, 0x2B55},
    {0x3030, 0x3030},
    {0x303D, 0x303D},
    {0x3297, 0x3299},
    {0x1F000, 0x1FAFF},
    {0xE0020, 0xE007F}
  };

  private CodeCharacters() {}

  /** The longest start of the text that has only such characters. */
  static String leading(String text) {
    int end = 0;
    while (end < text.length() && fitsAt(text, end)) {
      end += Character.charCount(text.codePointAt(end));
    }
    return text.substring(0, end);
  }

  /** The invisible joiner is part of a code only where it joins two emoji. */
  private static boolean fitsAt(String text, int index) {
    int c = text.codePointAt(index);
    if (c == JOINER) {
      return index > 0 && index + 1 < text.length() && isEmoji(text.codePointAt(index + 1));
    }
    return Character.isLetterOrDigit(c) || "-_.~+/".indexOf(c) >= 0 || isMark(c) || isEmoji(c);
  }

  private static boolean isMark(int c) {
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK;
  }

  private static boolean isEmoji(int c) {
    return Stream.of(EMOJI).anyMatch(run -> run[0] <= c && c <= run[1]);
  }
}
