package dev.linklet.cli.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.fault.Refusal;
import java.net.URLEncoder;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A target in which each {@code {Column}} stands for a row's cell. */
record UrlTemplate(String text) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]+)}");
  private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:");

  UrlTemplate {
    text = text.strip();
    if (PLACEHOLDER.matcher(text).replaceAll("").matches("(?s).*[{}].*")) {
      throw Refusal.invalid(
          "--url", "has a brace that is not part of a {Column}; write a literal one as %7B or %7D");
    }
    if (!PLACEHOLDER.matcher(text).matches() && !SCHEME.matcher(text).lookingAt()) {
      throw Refusal.invalid(
          "--url",
          "must start with a scheme such as https://, or be one {Column} and nothing else");
    }
  }

  List<String> columns() {
    return PLACEHOLDER.matcher(text).results().map(found -> found.group(1)).distinct().toList();
  }

  /** Cells are percent-encoded, unless one cell is the whole target. */
  String fill(UnaryOperator<String> cellOfColumn) {
    Matcher placeholders = PLACEHOLDER.matcher(text);
    return placeholders.matches()
        ? cellOfColumn.apply(placeholders.group(1))
        : placeholders.replaceAll(found -> encode(cellOfColumn.apply(found.group(1))));
  }

  /** Leaves only RFC 3986's unreserved characters, which mean the same in a path and a query. */
  private static String encode(String cell) {
    return URLEncoder.encode(cell, UTF_8)
        .replace("+", "%20")
        .replace("*", "%2A")
        .replace("%7E", "~");
  }
}
