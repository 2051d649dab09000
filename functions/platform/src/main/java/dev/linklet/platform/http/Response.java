package dev.linklet.platform.http;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An HTTP response. Nothing may be cached unless a header says otherwise. */
public record Response(
    int status, Map<String, String> headers, String body, boolean isBase64, List<String> cookies) {
  private static final String CACHE_CONTROL = "Cache-Control";

  private Response(int status, Map<String, String> headers, String body, boolean isBase64) {
    this(status, headers, body, isBase64, List.of());
  }

  public static Response empty(int status) {
    return new Response(status, Map.of(CACHE_CONTROL, "no-store"), "", false);
  }

  public static Response redirect(int status, String location) {
    return new Response(status, Map.of("Location", location, CACHE_CONTROL, "no-store"), "", false);
  }

  public static Response of(int status, String contentType, String body) {
    return new Response(
        status,
        Map.of(
            "Content-Type",
            contentType,
            CACHE_CONTROL,
            "no-store",
            "X-Content-Type-Options",
            "nosniff"),
        body,
        false);
  }

  public static Response binary(int status, String contentType, byte[] body) {
    return new Response(
        status,
        of(status, contentType, "").headers(),
        Base64.getEncoder().encodeToString(body),
        true);
  }

  public static Response html(int status, String body) {
    return of(status, "text/html; charset=utf-8", body);
  }

  public static Response json(int status, String body) {
    return of(status, "application/json", body);
  }

  public Response with(String header, String value) {
    return with(Map.of(header, value));
  }

  public Response with(Map<String, String> added) {
    var more = new HashMap<>(headers);
    more.putAll(added);
    return new Response(status, more, body, isBase64, cookies);
  }

  /** Takes values of {@code Set-Cookie}, which only a {@link CookieReply} sends. */
  public Response withCookies(String... values) {
    return new Response(status, headers, body, isBase64, List.of(values));
  }

  /** Only the members that both payload formats accept. */
  public APIGatewayProxyResponseEvent toEvent(Request request) {
    return fill(new APIGatewayProxyResponseEvent(), request);
  }

  APIGatewayProxyResponseEvent fill(APIGatewayProxyResponseEvent reply, Request request) {
    return reply
        .withStatusCode(status)
        .withHeaders(headers)
        .withBody(request.method().equals("HEAD") ? "" : body)
        .withIsBase64Encoded(isBase64);
  }
}
