package dev.linklet.platform.http;

import java.util.List;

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

  /**
   * A gateway takes the route that fits most closely, so these are cut out of {@link #SHORTEN}'s.
   */
  public static final List<String> INSIGHTS =
      List.of(
          "ANY /api/v1/links/{code}/stats",
          "ANY /api/v1/campaigns/{name}/stats",
          "ANY /api/v1/reports/daily",
          "ANY /api/v1/insights",
          "ANY /api/v1/events");

  /** Everything else. */
  public static final String REDIRECT = "$default";

  private GatewayRoutes() {}
}
