package dev.linklet.cli.client;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.linklet.contract.domain.DomainList;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.LinkPage;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.service.Me;
import dev.linklet.contract.service.Problem;
import dev.linklet.platform.fault.Refusal;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The service's HTTP API. A failure is an {@link IOException} whose message is for the user. */
public final class Api {

  /** The service has answered, with an error. */
  public static final class Refused extends IOException {
    private static final long serialVersionUID = 1;

    public final int status;

    /** The problem's; empty if the answer was none. */
    public final String type;

    private Refused(int status, String type, String message) {
      super(message);
      this.type = type;
      this.status = status;
    }
  }

  public static final String WORKSPACE = "LINKLET_WORKSPACE";

  private final BoundedHttp http = new BoundedHttp(250, Duration.ofSeconds(40));
  private final String workspace;
  private final String base;
  private final String key;

  /** Each has connections of its own. */
  private final Map<String, Api> others = new ConcurrentHashMap<>();

  private final Retries retries;
  private final Consumer<Instant> onStale;

  /** Until it has answered once, silence more likely means a wrong address than a restart. */
  private volatile boolean hasAnswered;

  /**
   * {@code onStale} hears until when an old target may open, after a change that the cache missed.
   */
  public Api(Map<String, String> environment, Retries retries, Consumer<Instant> onStale) {
    this.onStale = onStale;
    this.retries = retries;
    this.base =
        environment
            .getOrDefault("LINKLET_URL", "http://127.0.0.1:8000")
            .strip()
            .replaceFirst("/+$", "");
    this.key = environment.getOrDefault("LINKLET_API_KEY", "").strip();
    this.workspace = environment.getOrDefault(WORKSPACE, "").strip();
    if (!workspace.matches("[a-z0-9-]*")) {
      throw Refusal.invalid(
          "The workspace",
          "must be a name of lower-case letters, digits and hyphens; see linklet workspaces");
    }
    if (!base.matches("https?://[^\\s/]+[\\w/.~-]*")) {
      throw Refusal.invalid("LINKLET_URL", "must be an address such as https://s.example.com");
    }
    if (!key.matches("[ -~]*")) {
      throw Refusal.invalid("LINKLET_API_KEY", "has characters that no key has");
    }
  }

  /** The same service and key, in another workspace. */
  public Api in(String other) {
    return others.computeIfAbsent(
        other,
        name ->
            new Api(
                Map.of("LINKLET_URL", base, "LINKLET_API_KEY", key, WORKSPACE, name),
                retries,
                onStale));
  }

  /** Whether the user has named a workspace. */
  public boolean hasChosenWorkspace() {
    return !workspace.isEmpty();
  }

  public Me me() throws IOException {
    return get("/me", Me.class);
  }

  public static <T> T parse(String json, Class<T> type) throws IOException {
    try {
      return ApiJson.readResponse(json, type);
    } catch (JsonProcessingException e) {
      throw new IOException(
          "The answer is not JSON; is LINKLET_URL the address of a Linklet service?", e);
    }
  }

  /** Where the service is reached, which need not be one of its domains. */
  public URI address() {
    return URI.create(base);
  }

  public String text(String path) throws IOException {
    return accepted(repeat("GET", path, null)).text();
  }

  /** LocalStack sends a PNG as Base64 text unless that type is asked for. */
  public byte[] bytes(String path) throws IOException {
    return accepted(repeat("GET", path, null, "Accept", "image/png, */*")).body();
  }

  public <T> T get(String path, Class<T> type) throws IOException {
    return parse(text(path), type);
  }

  /** Empty for a 404. */
  public <T> Optional<T> find(String path, Class<T> type) throws IOException {
    try {
      return Optional.of(get(path, type));
    } catch (Refused refused) {
      if (refused.status == 404) {
        return Optional.empty();
      }
      throw refused;
    }
  }

  /** The workspace's domains. A link that names none goes to the first. */
  public List<String> hosts() throws IOException {
    return hosts("/domains");
  }

  /** For an admin of the service: every workspace's, the default one first. */
  public List<String> allHosts() throws IOException {
    return hosts("/domains?all=true");
  }

  private List<String> hosts(String path) throws IOException {
    return get(path, DomainList.class).domains().stream()
        .map(DomainList.ListedDomain::domain)
        .toList();
  }

  /** The items of every page of a list. {@code path} gets the query that names a page. */
  public <P, T> List<T> all(
      Function<Query, String> path,
      Class<P> type,
      Function<P, List<T>> items,
      Function<P, @Nullable String> next)
      throws IOException {
    var all = new ArrayList<T>();
    String cursor = null;
    do {
      P page = get(path.apply(new Query().with("cursor", cursor)), type);
      all.addAll(items.apply(page));
      cursor = next.apply(page);
    } while (cursor != null);
    return all;
  }

  /** Takes links until it returns false. */
  public interface LinkSink {
    boolean take(LinkResponse link) throws IOException;
  }

  /** Pages through the links that match, newest first. */
  public void eachLink(Query filter, LinkSink sink) throws IOException {
    String cursor = null;
    do {
      LinkPage page = get("/links" + filter.with("cursor", cursor), LinkPage.class);
      for (LinkResponse link : page.links()) {
        if (!sink.take(link)) {
          return;
        }
      }
      cursor = page.next();
    } while (cursor != null);
  }

  /** Sends the request once. */
  public <T> T send(String method, String path, @Nullable Record body, Class<T> type)
      throws IOException {
    return parse(accepted(exchange(method, path, body)).text(), type);
  }

  public void delete(String path) throws IOException {
    accepted(exchange("DELETE", path, null));
  }

  /** For a request that does no harm if it arrives twice. */
  public <T> T sendUntilAnswered(String method, String path, Record body, Class<T> type)
      throws IOException {
    return parse(accepted(repeat(method, path, body)).text(), type);
  }

  /** Posts a change that the service refuses unless the link is still as it was read. */
  public void sendIfUnchanged(LinkResponse link, String path, Record body) throws IOException {
    accepted(
        repeat("POST", path, body, "If-Match", "\"" + link.id() + "." + link.revision() + "\""));
  }

  /** Waits longer before each further try. */
  public static void backOff(int triesSoFar) {
    LockSupport.parkNanos(Retries.backOff(triesSoFar).toNanos());
  }

  private BoundedHttp.Answer repeat(
      String method, String path, @Nullable Record body, String... headers) throws IOException {
    for (int tries = 1; ; tries++) {
      Duration pause;
      try {
        BoundedHttp.Answer response = exchange(method, path, body, headers);
        Optional<Duration> wait = retries.pause(tries, response.header("Retry-After"));
        if (!response.isWorthRetrying() || wait.isEmpty()) {
          return response;
        }
        pause = wait.get();
      } catch (IOException silence) {
        pause = retries.pause(tries, "").filter(_wait -> hasAnswered).orElseThrow(() -> silence);
      }
      LockSupport.parkNanos(pause.toNanos());
    }
  }

  private BoundedHttp.Answer exchange(
      String method, String path, @Nullable Record body, String... headers) throws IOException {
    var request =
        HttpRequest.newBuilder(URI.create(base + "/api/v1" + path))
            .header("Content-Type", "application/json")
            .method(
                method,
                body == null
                    ? HttpRequest.BodyPublishers.noBody()
                    : HttpRequest.BodyPublishers.ofString(ApiJson.write(body)));
    if (headers.length > 0) {
      request.headers(headers);
    }
    if (!key.isEmpty()) {
      request.header("Authorization", "Bearer " + key);
    }
    if (hasChosenWorkspace()) {
      request.header("Linklet-Workspace", workspace);
    }
    try {
      var response = http.send(request.build());
      hasAnswered = true;
      response.headers().firstValue("Linklet-Stale-Until").map(Instant::parse).ifPresent(onStale);
      return response;
    } catch (IOException e) {
      String cause =
          e instanceof ConnectException
              ? "Start it with scripts/run, or set LINKLET_URL."
              : requireNonNullElse(e.getMessage(), e.toString());
      throw new IOException("No answer from the service at " + base + ". " + cause, e);
    }
  }

  private BoundedHttp.Answer accepted(BoundedHttp.Answer response) throws IOException {
    if (response.status() < 300) {
      return response;
    }
    boolean problem = response.header("Content-Type").startsWith("application/problem+json");
    if (response.status() == 401) {
      String cause =
          problem && !key.isEmpty() ? parse(response.text(), Problem.class).detail() + ". " : "";
      throw new IOException(cause + "Set LINKLET_API_KEY to a valid key for " + base);
    }
    if (!problem) {
      throw new Refused(response.status(), "", base + " answered with status " + response.status());
    }
    Problem refusal = parse(response.text(), Problem.class);
    throw new Refused(
        response.status(),
        refusal.type(),
        refusal.detail().replace("Linklet-Workspace", workspace));
  }
}
