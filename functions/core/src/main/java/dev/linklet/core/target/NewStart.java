package dev.linklet.core.target;

import static java.util.stream.Collectors.joining;

import dev.linklet.platform.text.Labels;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Swaps the start of a URL, and keeps the rest. Doing it twice changes nothing more. */
public record NewStart(String from, String to) {
  private static final Pattern PARTS =
      Pattern.compile("(?s)(?<path>[^?#]*)\\??(?<query>[^#]*)(?<fragment>.*)");

  private record Parts(String path, String query, String fragment) {
    static Parts of(String text) {
      Matcher parts = PARTS.matcher(text);
      parts.find();
      return new Parts(parts.group("path"), parts.group("query"), parts.group("fragment"));
    }
  }

  public NewStart {
    from = Target.encode(Labels.required("from", from, Target.MAX_LENGTH));
    to = Target.encode(Labels.required("to", to, Target.MAX_LENGTH));
  }

  /** Where the new start has a query, the rest's path comes before it and its query after it. */
  public String applyTo(String url) {
    if (!url.startsWith(from) || hasIt(url)) {
      return url;
    }
    String rest = restOf(url);
    if (!to.contains("?") || to.contains("#")) {
      return to + rest;
    }
    Parts start = Parts.of(to);
    Parts old = Parts.of(rest);
    // Then the rest goes on in the last parameter's value.
    boolean inValue = to.endsWith("=") || endsInValue();
    String query =
        Stream.of(
                inValue ? start.query() + old.path() : start.query().replaceFirst("&$", ""),
                old.query())
            .filter(part -> !part.isEmpty())
            .collect(joining("&"));
    return start.path() + (inValue ? "" : old.path()) + "?" + query + old.fragment();
  }

  /** Whole parameters that follow the old start are given as a query of their own. */
  private String restOf(String url) {
    String rest = url.substring(from.length());
    if (!endsInQuery() || rest.isEmpty()) {
      return rest;
    }
    return endsInValue() ? rest.replaceFirst("^&", "?") : "?" + rest;
  }

  private boolean endsInQuery() {
    return from.contains("?") && !from.contains("#");
  }

  private boolean endsInValue() {
    return endsInQuery() && !from.endsWith("?") && !from.endsWith("&");
  }

  /** A new start that begins like the old one would otherwise be swapped again. */
  private boolean hasIt(String url) {
    Parts start = Parts.of(to);
    return to.startsWith(from)
        && (url.startsWith(to)
            || (!start.query().isEmpty()
                && url.startsWith(start.path())
                && Parts.of(url).query().startsWith(start.query())));
  }
}
