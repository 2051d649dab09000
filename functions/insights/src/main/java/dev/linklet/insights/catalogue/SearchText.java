package dev.linklet.insights.catalogue;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.settings.Settings;
import dev.linklet.platform.text.KeyedHash;
import dev.linklet.platform.text.Labels;
import dev.linklet.platform.text.PercentEncoding;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.internal.idn.Punycode;

/** Spells what is searched and what is searched for in the same way. */
public final class SearchText {
  private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");
  private static final Pattern PUNYCODE = Pattern.compile("(?i)\\bxn--[a-z0-9-]{1,59}");
  private static final Pattern ACCENTS = Pattern.compile("\\p{InCombiningDiacriticalMarks}");
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");

  /** Unicode does not take these letters apart. */
  private static final Map<String, String> PLAIN_LETTERS =
      Map.of("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ς", "σ");

  /** No folded text has a capital, so nothing that is typed can match a part of a hash. */
  private static final int HASH_LETTERS = 10;

  private final KeyedHash keys;

  public SearchText(Settings settings) {
    this.keys = new KeyedHash(settings.signingSecret(), "search");
  }

  /** The same for texts that differ only in case, accents, percent-encoding or punycode. */
  public static String folded(String text) {
    String decoded =
        replace(PUNYCODE, replace(ESCAPES, text, SearchText::unescaped), SearchText::inUnicode);
    String plain =
        ACCENTS
            .matcher(Normalizer.normalize(decoded, Normalizer.Form.NFKD))
            .replaceAll("")
            .toUpperCase(Locale.ROOT)
            .toLowerCase(Locale.ROOT);
    for (Map.Entry<String, String> letter : PLAIN_LETTERS.entrySet()) {
      plain = plain.replace(letter.getKey(), letter.getValue());
    }
    return Labels.composed(plain);
  }

  /**
   * Folded text with a hash in place of each word. Whole words are still found in it, in their
   * order.
   */
  public String hashed(String folded) {
    return replace(WORD, folded, this::hashOf);
  }

  /** An entry of a host filter, as a secret link's row has it. */
  public String secretHost(String pattern) {
    return hashOf("host " + pattern);
  }

  long addressHash(LinkAddress address) {
    return keys.of("address " + address.key());
  }

  private String hashOf(String word) {
    var letters = new StringBuilder();
    for (long rest = keys.of(word) >>> 1; letters.length() < HASH_LETTERS; rest /= 26) {
      letters.append((char) ('A' + rest % 26));
    }
    return letters.toString();
  }

  /** What only looks like escapes, as in "50%de", stays. */
  private static String unescaped(String escapes) {
    String text = PercentEncoding.decodePath(escapes);
    return text.contains("\uFFFD") ? escapes : text;
  }

  /** The JDK's own decoder follows older rules, and leaves a name such as straße as it is. */
  private static String inUnicode(String label) {
    return requireNonNullElse(Punycode.INSTANCE.decode(label.toLowerCase(Locale.ROOT)), label);
  }

  private static String replace(Pattern pattern, String text, UnaryOperator<String> change) {
    return pattern
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(change.apply(found.group())));
  }
}
