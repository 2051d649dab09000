package dev.linklet.visitor;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads an {@code Accept-Language} header. Malformed entries and {@code *} are skipped. */
public final class Languages {
  private static final int MOST_ENTRIES = 32;
  private static final Pattern ENTRY =
      Pattern.compile(
          "([a-z]{1,8}(?:-[a-z0-9]{1,8}){0,7})(?:\\s*;\\s*q=(0(?:\\.\\d*)?|1(?:\\.0*)?))?",
          Pattern.CASE_INSENSITIVE);

  private record Entry(String tag, double weight) {}

  private Languages() {}

  /** The acceptable tags in lower case, by falling weight and then in the header's order. */
  public static List<String> accepted(String header) {
    return Stream.of(header.split(",", MOST_ENTRIES + 1))
        .limit(MOST_ENTRIES)
        .map(text -> ENTRY.matcher(text.strip()))
        .filter(Matcher::matches)
        .map(Languages::entry)
        .filter(entry -> entry.weight() > 0)
        .sorted(Comparator.comparingDouble(Entry::weight).reversed())
        .map(Entry::tag)
        .toList();
  }

  /** The visitor's most preferred tag in lower case, such as {@code pt-br}. */
  public static Optional<String> preferred(String header) {
    return accepted(header).stream().findFirst();
  }

  /** The most preferred of the {@code offered} languages; {@code pt-BR} asks for {@code pt}. */
  public static Optional<String> choose(String header, Collection<String> offered) {
    return accepted(header).stream()
        .map(tag -> tag.split("-", 2)[0])
        .filter(offered::contains)
        .findFirst();
  }

  private static Entry entry(Matcher match) {
    String weight = match.group(2);
    return new Entry(
        match.group(1).toLowerCase(Locale.ROOT), weight == null ? 1 : Double.parseDouble(weight));
  }
}
