package dev.linklet.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.linklet.platform.text.PercentEncoding;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * An API Gateway event in payload format 2.0 or 1.0. The Lambda runtime fills whichever fields the
 * event has; each of its own event classes would read the other format as nulls.
 */
public final class GatewayEvent {
  // Both formats.
  public @Nullable Map<String, String> headers;
  public @Nullable String body;
  public boolean isBase64Encoded;
  public RequestContext requestContext = new RequestContext();

  // 2.0: headers are in lower case, the path is decoded and has a named stage, the query is as
  // sent.
  public @Nullable String rawPath;
  public @Nullable String rawQueryString;
  public @Nullable List<String> cookies;

  // 1.0: the path is encoded and has no stage; the query is decoded.
  public @Nullable String httpMethod;
  public @Nullable String path;
  public @Nullable Map<String, List<String>> multiValueQueryStringParameters;

  /** 2.0 has {@code http}; 1.0 has {@code identity}. */
  public static final class RequestContext {
    public @Nullable String stage;
    public Client http = new Client();
    public Client identity = new Client();
  }

  /** Who is asking, and how. */
  public static final class Client {
    public @Nullable String method;
    public @Nullable String sourceIp;
  }

  /** A bare 2.0 event. */
  public static GatewayEvent of(String method, String path, Map<String, String> headers) {
    var event = new GatewayEvent();
    event.requestContext.http.method = method;
    event.rawPath = path;
    event.headers = headers;
    return event;
  }

  /** An empty event, such as the daily ping, reads as {@code GET /}. */
  public Request toRequest() {
    String text = requireNonNullElse(body, "");
    byte[] bytes = isBase64Encoded ? Base64.getDecoder().decode(text) : text.getBytes(UTF_8);
    return httpMethod != null
        ? new Request(
            httpMethod,
            PercentEncoding.decodePath(requireNonNullElse(path, "/")),
            encodedQuery(),
            lowerCasedHeaders(),
            List.of(),
            bytes,
            requestContext.identity.sourceIp)
        : new Request(
            requireNonNullElse(requestContext.http.method, "GET"),
            pathWithoutStage(),
            requireNonNullElse(rawQueryString, ""),
            requireNonNullElse(headers, Map.of()),
            requireNonNullElse(cookies, List.of()),
            bytes,
            requestContext.http.sourceIp);
  }

  private Map<String, String> lowerCasedHeaders() {
    var lowerCased = new HashMap<String, String>();
    if (headers != null) {
      headers.forEach((name, value) -> lowerCased.put(name.toLowerCase(Locale.ROOT), value));
    }
    return lowerCased;
  }

  private String pathWithoutStage() {
    String full = requireNonNullElse(rawPath, "/");
    String stage = requestContext.stage;
    boolean named =
        stage != null && !stage.equals("$default") && full.startsWith("/" + stage + "/");
    return named ? full.substring(full.indexOf('/', 1)) : full;
  }

  private String encodedQuery() {
    var query = new StringJoiner("&");
    if (multiValueQueryStringParameters != null) {
      multiValueQueryStringParameters.forEach(
          (name, values) ->
              values.forEach(
                  value ->
                      query.add(
                          URLEncoder.encode(name, UTF_8) + "=" + URLEncoder.encode(value, UTF_8))));
    }
    return query.toString();
  }
}
