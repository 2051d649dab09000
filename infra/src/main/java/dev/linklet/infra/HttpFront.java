package dev.linklet.infra;

import static java.util.Objects.requireNonNull;

import dev.linklet.platform.http.GatewayRoutes;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.aws_apigatewayv2_integrations.HttpLambdaIntegration;
import software.amazon.awscdk.services.apigatewayv2.CfnStage;
import software.amazon.awscdk.services.apigatewayv2.HttpApi;
import software.amazon.awscdk.services.apigatewayv2.HttpMethod;
import software.amazon.awscdk.services.apigatewayv2.HttpRoute;
import software.amazon.awscdk.services.apigatewayv2.HttpRouteKey;
import software.amazon.awscdk.services.lambda.IFunction;
import software.constructs.Construct;

/** The HTTP API, which serves Linklet on AWS. */
final class HttpFront extends Construct implements Front {
  /** No path, query or address: a path can be a once link, and a query can hold a key. */
  private static final String ACCESS_LOG =
      """
      {"requestId":"$context.requestId","time":"$context.requestTimeEpoch",\
      "method":"$context.httpMethod","route":"$context.routeKey","status":"$context.status",\
      "millis":"$context.responseLatency","error":"$context.integrationErrorMessage"}\
      """;

  private final HttpApi api;

  HttpFront(Construct scope, Deployment deployment) {
    super(scope, "Gateway");
    api = HttpApi.Builder.create(this, "Api").apiName("linklet-" + deployment.stage()).build();
    var stage =
        (CfnStage)
            requireNonNull(requireNonNull(api.getDefaultStage()).getNode().getDefaultChild());
    stage.setDefaultRouteSettings(
        CfnStage.RouteSettingsProperty.builder()
            .throttlingRateLimit(deployment.props().throttle)
            .throttlingBurstLimit(Math.min(deployment.props().throttle, 1250))
            .build());
    stage.setAccessLogSettings(
        CfnStage.AccessLogSettingsProperty.builder()
            .destinationArn(Logs.builder(this, "AccessLog", deployment).build().getLogGroupArn())
            .format(ACCESS_LOG)
            .build());
  }

  @Override
  public String url() {
    return "https://" + host();
  }

  String host() {
    return api.getApiId()
        + ".execute-api."
        + Stack.of(this).getRegion()
        + "."
        + Stack.of(this).getUrlSuffix();
  }

  HttpApi api() {
    return api;
  }

  @Override
  public void route(
      IFunction shorten, IFunction redirect, IFunction insights, @Nullable IFunction signin) {
    if (signin != null) {
      route(List.of(GatewayRoutes.SIGN_IN), new HttpLambdaIntegration("Signin", signin));
    }
    route(GatewayRoutes.SHORTEN, new HttpLambdaIntegration("Shorten", shorten));
    // A permission for each of its many routes would fill most of the 20 KB that Lambda allows a
    // policy.
    route(
        GatewayRoutes.INSIGHTS,
        HttpLambdaIntegration.Builder.create("Insights", insights)
            .scopePermissionToRoute(false)
            .build());
    route("Default", HttpRouteKey.DEFAULT, new HttpLambdaIntegration("Redirect", redirect));
  }

  private void route(List<String> keys, HttpLambdaIntegration integration) {
    for (String key : keys) {
      String[] parts = key.split(" ", 2);
      route(
          key.replace('/', '-'),
          HttpRouteKey.with(parts[1], HttpMethod.valueOf(parts[0])),
          integration);
    }
  }

  private void route(String id, HttpRouteKey key, HttpLambdaIntegration integration) {
    var route =
        HttpRoute.Builder.create(this, id)
            .httpApi(api)
            .routeKey(key)
            .integration(integration)
            .build();
    Nag.accept(route, "APIG4", "Visits are public, and the functions check API keys themselves");
  }
}
