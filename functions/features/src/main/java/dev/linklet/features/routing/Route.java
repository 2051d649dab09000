package dev.linklet.features.routing;

import dev.linklet.core.actor.Permission;
import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Problems;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.http.Response;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One line of the route table. The OpenAPI document is made from these.
 *
 * @param path may have one {@code {name}} segment, or one {@code {name+}} that can span several
 * @param permission asked for before the request is read; null if anybody may call
 */
public record Route(
    String method,
    String path,
    @Nullable Permission permission,
    Options options,
    Function<Call, Response> action) {
  /** The parameter that goes with a path's code. */
  public static final String DOMAIN = "domain";

  /** The header that names a request's workspace. */
  public static final String WORKSPACE = "Linklet-Workspace";

  /** One way in which a route answers. The body is a record, or text for any other content type. */
  public record Answer(
      int status, String description, @Nullable String contentType, Class<?> body) {}

  /** How a refusal is rendered, given the failure behind it. */
  public interface Errors {
    Response render(Request request, Refusal refusal, RuntimeException cause);
  }

  public static Options of(String method, String path, @Nullable Permission permission) {
    return new Options(method, path, permission);
  }

  public boolean checksOptionalKey() {
    return options.identifies;
  }

  public boolean hasWorkspaceInPath() {
    return options.workspaceInPath;
  }

  /** The query parameter that may hold the key, if any. */
  public @Nullable String keyParameter() {
    return options.keyParameter;
  }

  /** What the OpenAPI document says of a route. One with no name is left out of it. */
  public record Description(
      @Nullable String name,
      String summary,
      @Nullable Class<?> query,
      List<String> filters,
      @Nullable Class<?> body,
      Map<String, String> headers,
      List<Answer> answers) {}

  public Description description() {
    return new Description(
        options.name,
        options.summary,
        options.query,
        options.filters,
        options.body,
        options.headers,
        options.answers);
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
        .filter(segment -> path.contains("+}") || !segment.contains("/"));
  }

  /**
   * Monitors and browsers add parameters of their own to public addresses, and so do other
   * products' clients.
   */
  boolean takesNoQuery() {
    return options.query == null && permission != null && path.startsWith("/api/");
  }

  public boolean namesLink() {
    return path.contains("{code}");
  }

  /** HEAD is served as GET, except where a GET makes a link. */
  boolean takes(String requested) {
    return method.equals("ANY")
        || method.equals(requested)
        || (requested.equals("HEAD")
            && method.equals("GET")
            && permission != Permission.CREATE_LINK);
  }

  /** The rest of a route, set one call at a time and ended by {@link #to}. */
  public static final class Options {
    private final String method;
    private final String path;
    private final @Nullable Permission permission;

    // What the router reads.
    Duration budget = Deadline.REQUEST;
    boolean identifies;
    boolean workspaceInPath;
    @Nullable String keyParameter;
    List<String> filters = List.of();
    Errors errors = (_request, refusal, _cause) -> Problems.response(refusal);

    // What only the OpenAPI document reads.
    @Nullable String name;
    String summary = "";
    @Nullable Class<?> query;
    @Nullable Class<?> body;
    final Map<String, String> headers = new LinkedHashMap<>();
    final List<Answer> answers = new ArrayList<>();

    private Options(String method, String path, @Nullable Permission permission) {
      this.method = method;
      this.path = path;
      this.permission = permission;
    }

    /** For a route that reads or writes many items. */
    public Options slow() {
      budget = Deadline.LONG_REQUEST;
      return this;
    }

    /** For a route that needs no key, but checks one that is sent. */
    public Options optionalKey() {
      identifies = true;
      return this;
    }

    /** For a route that runs in the workspace that its path names, whatever the header says. */
    public Options workspaceInPath() {
      workspaceInPath = true;
      return this;
    }

    /**
     * Queries end up in histories and logs, so only routes for other products' clients take a key
     * there.
     */
    public Options keyInQuery(String parameter) {
      keyParameter = parameter;
      return this;
    }

    public Options errors(Errors renderer) {
      errors = renderer;
      return this;
    }

    public Options named(String operationId, String whatItDoes) {
      name = operationId;
      summary = whatItDoes;
      return this;
    }

    public Options query(Class<?> type) {
      query = type;
      return this;
    }

    /** Further query parameters, each of which may be repeated. */
    public Options filters(List<String> names) {
      filters = names;
      return this;
    }

    public Options body(Class<?> type) {
      body = type;
      return this;
    }

    public Options header(String header, String description) {
      headers.put(header, description);
      return this;
    }

    public Options answers(int status, String description, Class<?> type) {
      answers.add(new Answer(status, description, "application/json", type));
      return this;
    }

    public Options answers(int status, String description, String contentType) {
      answers.add(new Answer(status, description, contentType, String.class));
      return this;
    }

    public Options answers(int status, String description) {
      answers.add(new Answer(status, description, null, Void.class));
      return this;
    }

    public Route to(Function<Call, Response> action) {
      return new Route(method, path, permission, this, action);
    }
  }
}
