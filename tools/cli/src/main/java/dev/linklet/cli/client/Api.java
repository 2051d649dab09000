package dev.linklet.cli.client;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.linklet.fault.Refusal;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The service's HTTP API. A failure is an {@link IOException} whose message is for the user. */
public final class Api {
  public static final ObjectMapper JSON = new ObjectMapper();

  /** API Gateway's throttle, and the service's own passing failures. */
  private static final Set<Integer> TRY_AGAIN = Set.of(429, 502, 503, 504);

  private static final int TRIES = 4;

  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(Duration.ofSeconds(10))
          .build();
  private final String base;
  private final String key;

  public Api(Map<String, String> environment) {
    this.base =
        environment
            .getOrDefault("LINKLET_URL", "http://127.0.0.1:8000")
            .strip()
            .replaceFirst("/+$", "");
    this.key = environment.getOrDefault("LINKLET_API_KEY", "").strip();
    if (!base.matches("https?://[^\\s/]+[\\w/.~-]*")) {
      throw Refusal.invalid("LINKLET_URL", "must be an address such as https://s.example.com");
    }
    if (!key.matches("[ -~]*")) {
      throw Refusal.invalid("LINKLET_API_KEY", "has characters that no key has");
    }
  }

  public static JsonNode parse(String json) throws IOException {
    try {
      return JSON.readTree(json);
    } catch (JsonProcessingException e) {
      throw new IOException(
          "The answer is not JSON; is LINKLET_URL the address of a Linklet service?", e);
    }
  }

  public String text(String path) throws IOException {
    return body(repeat("GET", path, null));
  }

  public JsonNode get(String path) throws IOException {
    return parse(text(path));
  }

  /** Takes links until it returns false. */
  public interface LinkSink {
    boolean take(ObjectNode link) throws IOException;
  }

  /** Pages through the links that match, newest first. */
  public void eachLink(Query filter, LinkSink sink) throws IOException {
    String cursor = null;
    do {
      JsonNode page = get("/links" + filter.with("cursor", cursor));
      for (JsonNode link : page.path("links")) {
        if (!sink.take((ObjectNode) link)) {
          return;
        }
      }
      cursor = page.path("next").textValue();
    } while (cursor != null);
  }

  /** Sends the request once. */
  public JsonNode send(String method, String path, @Nullable JsonNode body) throws IOException {
    return parse(body(exchange(method, path, body)));
  }

  /** For a request that does no harm if it arrives twice. */
  public JsonNode sendUntilAnswered(String method, String path, JsonNode body) throws IOException {
    return parse(body(repeat(method, path, body)));
  }

  /** Waits longer before each further try. */
  public static void backOff(int triesSoFar) {
    LockSupport.parkNanos(Duration.ofMillis(250L << triesSoFar).toNanos());
  }

  private HttpResponse<String> repeat(String method, String path, @Nullable JsonNode body)
      throws IOException {
    HttpResponse<String> response = exchange(method, path, body);
    for (int tries = 1; tries < TRIES && TRY_AGAIN.contains(response.statusCode()); tries++) {
      backOff(tries);
      response = exchange(method, path, body);
    }
    return response;
  }

  private HttpResponse<String> exchange(String method, String path, @Nullable JsonNode body)
      throws IOException {
    var request =
        HttpRequest.newBuilder(URI.create(base + "/api/v1" + path))
            .timeout(Duration.ofSeconds(40))
            .header("Content-Type", "application/json")
            .method(
                method,
                body == null
                    ? HttpRequest.BodyPublishers.noBody()
                    : HttpRequest.BodyPublishers.ofString(body.toString()));
    if (!key.isEmpty()) {
      request.header("Authorization", "Bearer " + key);
    }
    try {
      return http.send(request.build(), HttpResponse.BodyHandlers.ofString());
    } catch (IOException | InterruptedException e) {
      String cause =
          e instanceof ConnectException
              ? "Start it with scripts/run, or set LINKLET_URL."
              : e.toString();
      throw new IOException("No answer from the service at " + base + ". " + cause, e);
    }
  }

  private String body(HttpResponse<String> response) throws IOException {
    if (response.statusCode() < 300) {
      return response.body();
    }
    if (response.statusCode() == 401) {
      throw new IOException("Set LINKLET_API_KEY to a valid key for " + base);
    }
    boolean problem =
        response
            .headers()
            .firstValue("Content-Type")
            .orElse("")
            .startsWith("application/problem+json");
    throw new IOException(
        problem
            ? parse(response.body()).path("detail").asText()
            : base + " answered with status " + response.statusCode());
  }
}
