package dev.linklet.shorten.api;

import dev.linklet.access.Caller;
import dev.linklet.fault.Deadline;
import dev.linklet.http.Request;
import dev.linklet.http.Response;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;

/**
 * One line of the route table.
 *
 * @param path may have one {@code {name}} segment
 * @param budget how long the route's store calls may take in all
 */
public record Route(
    String method, String path, Access access, Duration budget, Function<Call, Response> action) {
  /** Who gets in. */
  public enum Access {
    PUBLIC,
    /** A write key; or anybody, at a limited rate, if anonymous creates are on. */
    CREATE,
    READ,
    WRITE,
    ADMIN
  }

  /** A request that got in, and the value of its path's {@code {name}} segment. */
  public record Call(Request request, Caller caller, String parameter, Instant now) {}

  public Route(String method, String path, Access access, Function<Call, Response> action) {
    this(method, path, access, Deadline.REQUEST, action);
  }

  /** The parameter, or "" for a path without one; empty if the path is another route's. */
  Optional<String> match(String requested) {
    int open = path.indexOf('{');
    if (open < 0) {
      return path.equals(requested) ? Optional.of("") : Optional.empty();
    }
    String tail = path.substring(path.indexOf('}') + 1);
    if (requested.length() <= open + tail.length()
        || !requested.startsWith(path.substring(0, open))
        || !requested.endsWith(tail)) {
      return Optional.empty();
    }
    return Optional.of(requested.substring(open, requested.length() - tail.length()))
        .filter(segment -> !segment.contains("/"));
  }
}
