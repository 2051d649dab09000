package dev.linklet.platform.http;

import java.util.List;
import java.util.stream.Stream;

/** The API Gateway route keys, shared by the CDK app and the local gateway. */
public final class GatewayRoutes {
  public static final List<String> SHORTEN =
      List.of(
          "ANY /api/{proxy+}",
          "ANY /rest/{proxy+}",
          "ANY /console",
          "ANY /console/{proxy+}",
          "ANY /short",
          "POST /s/createUrl",
          "POST /s/deleteUrl");

  private static final List<String> SHLINK_LISTS =
      List.of(
          "/short-urls",
          "/short-urls/{code}/visits",
          "/tags/{proxy+}",
          "/domains/{domain}/visits",
          "/visits",
          "/visits/{proxy+}");

  /**
   * A gateway takes the route that fits most closely, so these are cut out of {@link #SHORTEN}'s.
   */
  public static final List<String> INSIGHTS =
      Stream.concat(
              Stream.of(
                      "links/{code}/stats",
                      "campaigns/{name}/stats",
                      "reports/daily",
                      "insights",
                      "events",
                      "search")
                  .map(path -> "ANY /api/v1/" + path),
              Stream.of("v1", "v2", "v3")
                  .flatMap(
                      version -> SHLINK_LISTS.stream().map(path -> "GET /rest/" + version + path)))
          .toList();

  /** Only where people can sign in. */
  public static final String SIGN_IN = "ANY /api/v1/auth/{proxy+}";

  /** Everything else. */
  public static final String REDIRECT = "$default";

  private GatewayRoutes() {}
}
