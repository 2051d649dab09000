package dev.linklet.cli.imports.layout;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.cli.sheet.SheetRow;
import dev.linklet.platform.text.PercentEncoding;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a row's link was at its old service.
 *
 * @param host null if the row does not say
 */
public record RowAddress(@Nullable String host, String code) {
  /** Without a scheme, only what can be a host is one: {@code v2.0/guide} is a code. */
  private static final Pattern SHORT_URL =
      Pattern.compile(
          "(?is)(?:\\w++://(?<host>[^/]++)|(?<bare>[^/]{1,253}(?:\\.\\p{L}{2,63}|\\.xn--[\\w-]++|:\\d++)|(?:\\d{1,3}\\.){3}\\d{1,3}))/(?<path>.*)");

  /**
   * The main address first. Bitly gives a link a generated code and any number of custom ones, and
   * all of them are in use.
   */
  static List<RowAddress> all(Columns columns, SheetRow row) {
    Optional<RowAddress> shortUrl = columns.text(Field.SHORT_URL, row).map(RowAddress::parse);
    // Beside a column for the host, a code such as node.js/docs has none in it.
    boolean hostIsElsewhere = columns.has(Field.DOMAIN) || shortUrl.isPresent();
    Optional<RowAddress> main =
        columns
            .text(Field.CODE, row)
            .map(
                text ->
                    hostIsElsewhere
                            && !text.contains("://")
                            && !shortUrl.equals(Optional.of(parse(text)))
                        ? ofCode(text)
                        : parse(text))
            .or(() -> shortUrl);
    String host = domain(columns, row).or(() -> shortUrl.map(RowAddress::host)).orElse(null);
    Stream<RowAddress> aliases =
        columns.text(Field.ALIASES, row).stream()
            .flatMap(text -> Stream.of(text.split("[,;|\\s]+")))
            .map(RowAddress::parse);
    return Stream.concat(main.stream(), aliases)
        .map(address -> address.host == null ? new RowAddress(host, address.code) : address)
        .distinct()
        .toList();
  }

  /** Shlink writes {@code DEFAULT} for its default domain. */
  static Optional<String> domain(Columns columns, SheetRow row) {
    return columns.text(Field.DOMAIN, row).filter(text -> !text.equalsIgnoreCase("default"));
  }

  /** Reads a short URL, with or without its scheme, or a code. */
  public static RowAddress parse(String text) {
    Matcher url = SHORT_URL.matcher(text);
    return url.matches()
        ? new RowAddress(
            requireNonNullElse(url.group("host"), url.group("bare")),
            ofCode(PercentEncoding.decodePath(url.group("path"))).code)
        : ofCode(text);
  }

  private static RowAddress ofCode(String text) {
    return new RowAddress(null, text.replaceAll("^/++|(?<!/)/++$", ""));
  }
}
