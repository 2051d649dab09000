package dev.linklet.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Json;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An HTTP request, whichever payload format brought it. */
public final class Request {
  public static final int MAX_BODY_BYTES = 1024 * 1024;

  /** The header in which CloudFront sends the origin secret. */
  public static final String ORIGIN_SECRET_HEADER = "x-linklet-origin";

  /** The header in which CloudFront sends the host that the viewer asked for. */
  public static final String VIEWER_HOST_HEADER = "x-linklet-host";

  private final String method;
  private final String path;
  private final String rawQuery;
  private final Map<String, String> headers;
  private final List<String> cookies;
  private final byte[] body;
  private final @Nullable String sourceIp;

  Request(
      String method,
      String path,
      String rawQuery,
      Map<String, String> headers,
      List<String> cookies,
      byte[] body,
      @Nullable String sourceIp) {
    this.method = method;
    this.path = path;
    this.rawQuery = rawQuery;
    this.headers = headers;
    this.cookies = cookies;
    this.body = body;
    this.sourceIp = sourceIp;
  }

  public String method() {
    return method;
  }

  /** Percent-decoded. */
  public String path() {
    return path;
  }

  public String rawQuery() {
    return rawQuery;
  }

  public RequestFields query() {
    return RequestFields.ofForm(rawQuery);
  }

  /** By lower-case name; empty if absent. */
  public String header(String name) {
    return requireNonNullElse(headers.get(name), "");
  }

  /**
   * The body's fields. {@code curl -d} labels JSON as a form, so an opening brace means JSON too.
   */
  public RequestFields fields() {
    if (body.length > MAX_BODY_BYTES) {
      throw Refusal.of(Refusal.Reason.TOO_LARGE, "The body is over the limit of 1 MB");
    }
    if (body.length == 0) {
      return RequestFields.NONE;
    }
    String type = header("content-type").toLowerCase(Locale.ROOT);
    if (type.startsWith("multipart/")) {
      throw Refusal.invalid(
          "Content-Type", "must be application/json or application/x-www-form-urlencoded");
    }
    String text = new String(body, UTF_8);
    return type.contains("json") || text.stripLeading().startsWith("{")
        ? new RequestFields(Json.readObject(body), false)
        : RequestFields.ofForm(text);
  }

  public Optional<String> cookie(String name) {
    return Stream.concat(cookies.stream(), Stream.of(header("cookie").split(";")))
        .map(String::strip)
        .filter(pair -> pair.startsWith(name + "="))
        .map(pair -> pair.substring(name.length() + 1))
        .findFirst();
  }

  /**
   * A header that CloudFront adds; empty unless the request proves that it came through CloudFront.
   */
  public String viewerHeader(String name, @Nullable String originSecret) {
    return originSecret != null && Digests.same(originSecret, header(ORIGIN_SECRET_HEADER))
        ? header(name)
        : "";
  }

  /** The host that the client asked for. */
  public String host(@Nullable String originSecret) {
    String viewer = viewerHeader(VIEWER_HOST_HEADER, originSecret);
    return viewer.isEmpty() ? header("host") : viewer;
  }

  /** Whom rate limits count: an IPv4 address, or the /64 that one IPv6 subscriber holds. */
  public String client(@Nullable String originSecret) {
    String viewer = viewerHeader("cloudfront-viewer-address", originSecret);
    String address =
        viewer.contains(":")
            ? viewer.substring(0, viewer.lastIndexOf(':'))
            : requireNonNullElse(sourceIp, "");
    if (!address.contains(":")) {
      return address;
    }
    try {
      // The brackets make this a literal, which is never looked up.
      byte[] bytes =
          InetAddress.getByName(address.startsWith("[") ? address : "[" + address + "]")
              .getAddress();
      return HexFormat.of().formatHex(bytes, 0, Math.min(8, bytes.length));
    } catch (UnknownHostException e) {
      return address;
    }
  }
}
