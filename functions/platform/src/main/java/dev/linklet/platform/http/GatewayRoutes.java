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

  /** Everything else. */
  public static final String REDIRECT = "$default";

  private GatewayRoutes() {}
}
