package dev.linklet.contract.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.core.target.NewStart;
import dev.linklet.core.target.Target;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.net.URLEncoder;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A target in which each {@code {Column}} stands for a row's cell. {@code {Column?}} may be empty.
 */
public record UrlTemplate(String text) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]+?)(\\?)?}");
  private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:");

  public UrlTemplate {
    text = text.strip();
    if (PLACEHOLDER.matcher(text).replaceAll("").matches("(?s).*[{}].*")) {
      throw Refusal.invalid(
          "url", "has a brace that is not part of a {Column}; write a literal one as %7B or %7D");
    }
    if (!PLACEHOLDER.matcher(text).matches() && !SCHEME.matcher(text).lookingAt()) {
      throw Refusal.invalid(
          "url", "must start with a scheme such as https://, or be one {Column} and nothing else");
    }
  }

  /** The template for one target, whatever braces it has. */
  static UrlTemplate literal(String target) {
    return new UrlTemplate(target.replace("{", "%7B").replace("}", "%7D"));
  }

  /** Refuses a target for existing links that has a placeholder, since their rows are not kept. */
  public static void requireNoPlaceholder(String field, String target) {
    Matcher found = PLACEHOLDER.matcher(target);
    if (found.find()) {
      throw Refusal.invalid(
          field,
          "has "
              + Values.cut(found.group(), 60)
              + ", which only a list can fill. To keep each link's own part, replace only the start"
              + " of the target; for braces themselves, write %7B and %7D");
    }
  }

  UrlTemplate with(NewStart start) {
    int firstBrace = text.contains("{") ? text.indexOf('{') : text.length();
    // The mark in {Column?} starts no query.
    String asStored =
        Target.encode(text.substring(0, firstBrace))
            + text.substring(firstBrace).replace("?}", "\0}");
    String changed = start.applyTo(asStored);
    return changed.equals(asStored) ? this : new UrlTemplate(changed.replace("\0}", "?}"));
  }

  public List<String> columns() {
    return PLACEHOLDER.matcher(text).results().map(found -> found.group(1)).distinct().toList();
  }

  /** Cells are percent-encoded, unless one cell is the whole target. */
  public String fill(UnaryOperator<String> cellOfColumn) {
    Matcher placeholders = PLACEHOLDER.matcher(text);
    return placeholders.matches()
        ? cell(placeholders, cellOfColumn)
        : placeholders.replaceAll(found -> encode(cell(found, cellOfColumn)));
  }

  private static String cell(MatchResult placeholder, UnaryOperator<String> cellOfColumn) {
    String column = placeholder.group(1);
    String cell = cellOfColumn.apply(column);
    if (cell.isEmpty() && placeholder.group(2) == null) {
      throw Refusal.invalid(
          column, "is empty; to allow that, write {" + column + "?} in the target");
    }
    return cell;
  }

  /** Leaves only RFC 3986's unreserved characters, which mean the same in a path and a query. */
  private static String encode(String cell) {
    return URLEncoder.encode(cell, UTF_8)
        .replace("+", "%20")
        .replace("*", "%2A")
        .replace("%7E", "~");
  }
}
