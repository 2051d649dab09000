package dev.linklet.local.gateway;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.platform.http.CookieReply;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.text.Json;
import dev.linklet.platform.text.PercentEncoding;
import java.io.IOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.io.HttpRequestHandler;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.http.io.entity.StringEntity;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.jspecify.annotations.Nullable;

/** Turns an HTTP request into a payload 2.0 event, and the function's reply back into HTTP. */
record LambdaProxy(Function<GatewayEvent, APIGatewayProxyResponseEvent> function)
    implements HttpRequestHandler {
  /** API Gateway's own. */
  private static final int BODY_LIMIT = 10 * 1024 * 1024;

  @Override
  public void handle(ClassicHttpRequest request, ClassicHttpResponse response, HttpContext context)
      throws IOException {
    Optional<byte[]> body = read(request.getEntity());
    if (body.isEmpty()) {
      // The server would otherwise read the rest of the body before it sends the answer.
      request.setEntity(null);
      response.setHeader("Connection", "close");
      refuse(response, 413, "The body is over the limit of 10 MB");
      return;
    }
    try {
      relay(function.apply(event(request, body.get())), response);
    } catch (RuntimeException e) {
      System.err.println("A function failed: " + e);
      refuse(response, 500, "Internal Server Error");
    }
  }

  /** Empty for a body over the limit, whether or not it announced its length. */
  private static Optional<byte[]> read(@Nullable HttpEntity body) throws IOException {
    if (body == null) {
      return Optional.of(new byte[0]);
    }
    return body.getContentLength() > BODY_LIMIT
        ? Optional.empty()
        : Optional.of(body.getContent().readNBytes(BODY_LIMIT + 1))
            .filter(bytes -> bytes.length <= BODY_LIMIT);
  }

  private static GatewayEvent event(ClassicHttpRequest request, byte[] body) {
    var headers = new HashMap<String, String>();
    for (Header header : request.getHeaders()) {
      headers.merge(
          header.getName().toLowerCase(Locale.ROOT),
          header.getValue(),
          (first, second) -> first + "," + second);
    }
    // The server gives the bytes of the request line one to a character.
    String uri = new String(request.getPath().getBytes(ISO_8859_1), UTF_8);
    int mark = uri.indexOf('?');
    var event =
        GatewayEvent.of(
            request.getMethod(),
            PercentEncoding.decodePath(mark < 0 ? uri : uri.substring(0, mark)),
            headers);
    event.rawQueryString = mark < 0 ? "" : uri.substring(mark + 1);
    String cookies = headers.remove("cookie");
    event.cookies = cookies == null ? null : List.of(cookies.split("; *"));
    event.requestContext.http.sourceIp = ServerProcess.LOOPBACK;
    if (body.length > 0) {
      event.body = Base64.getEncoder().encodeToString(body);
      event.isBase64Encoded = true;
    }
    return event;
  }

  private static void relay(APIGatewayProxyResponseEvent reply, ClassicHttpResponse response) {
    response.setCode(reply.getStatusCode());
    reply.getHeaders().forEach(response::addHeader);
    if (reply instanceof CookieReply setting && setting.getCookies() != null) {
      setting.getCookies().forEach(cookie -> response.addHeader("Set-Cookie", cookie));
    }
    if (!reply.getBody().isEmpty()) {
      byte[] body =
          reply.getIsBase64Encoded()
              ? Base64.getDecoder().decode(reply.getBody())
              : reply.getBody().getBytes(UTF_8);
      response.setEntity(new ByteArrayEntity(body, null));
    }
  }

  private static void refuse(ClassicHttpResponse response, int status, String message) {
    response.setCode(status);
    response.setEntity(
        new StringEntity(Json.write(Map.of("message", message)), ContentType.APPLICATION_JSON));
  }
}
