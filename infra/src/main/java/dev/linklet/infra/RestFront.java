package dev.linklet.infra;

import dev.linklet.platform.http.GatewayRoutes;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.Tags;
import software.amazon.awscdk.services.apigateway.IResource;
import software.amazon.awscdk.services.apigateway.LambdaIntegration;
import software.amazon.awscdk.services.apigateway.RestApi;
import software.amazon.awscdk.services.apigateway.StageOptions;
import software.amazon.awscdk.services.lambda.IFunction;
import software.constructs.Construct;

/** A REST API with the same routes, for LocalStack, whose free edition has no HTTP APIs. */
final class RestFront extends Construct implements Front {
  private static final String API_ID = "linklet";

  private final RestApi api;
  private final String stage;

  RestFront(Construct scope, Deployment deployment) {
    super(scope, "Gateway");
    stage = deployment.stage();
    api =
        RestApi.Builder.create(this, "Api")
            .cloudWatchRole(false)
            // LocalStack skips the wildcard.
            .binaryMediaTypes(List.of("*/*", "image/png"))
            .deployOptions(StageOptions.builder().stageName(stage).build())
            .build();
    Tags.of(api).add("_custom_id_", API_ID);
    Nag.accept(api, "APIG2", "The functions validate every request");
    for (String rule : List.of("APIG1", "APIG3", "APIG6")) {
      Nag.accept(api.getDeploymentStage(), rule, "This stage exists only on LocalStack");
    }
  }

  @Override
  public String url() {
    return "http://localhost:4566/_aws/execute-api/" + API_ID + "/" + stage;
  }

  @Override
  public void route(
      IFunction shorten, IFunction redirect, IFunction insights, @Nullable IFunction signin) {
    if (signin != null) {
      route(GatewayRoutes.SIGN_IN, signin);
    }
    GatewayRoutes.INSIGHTS.forEach(key -> route(key, insights));
    GatewayRoutes.SHORTEN.forEach(key -> route(key, shorten));
    for (String path : List.of("/api/v1", "/rest/v1", "/rest/v2", "/rest/v3")) {
      passOn(api.getRoot().resourceForPath(path), shorten);
    }
    // A REST API has no default route, and /s exists as a resource of its own.
    List.of("ANY /", "ANY /{proxy+}", "ANY /s/{proxy+}").forEach(key -> route(key, redirect));
  }

  /**
   * A resource on the way to an insights route hides the shorten function's greedy route from its
   * other methods, and from all that is under it.
   */
  private void passOn(IResource resource, IFunction shorten) {
    List<IResource> below =
        resource.getNode().getChildren().stream()
            .filter(IResource.class::isInstance)
            .map(IResource.class::cast)
            .toList();
    below.forEach(child -> passOn(child, shorten));
    if (resource.getNode().tryFindChild("ANY") == null) {
      route("ANY " + resource.getPath(), shorten);
    }
    if (!below.isEmpty() && below.stream().noneMatch(child -> child.getPath().endsWith("}"))) {
      route("ANY " + resource.getPath() + "/{proxy+}", shorten);
    }
  }

  private void route(String key, IFunction function) {
    String[] parts = key.split(" ", 2);
    IResource resource =
        parts[1].equals("/") ? api.getRoot() : api.getRoot().resourceForPath(parts[1]);
    var method =
        resource.addMethod(
            parts[0], LambdaIntegration.Builder.create(function).allowTestInvoke(false).build());
    for (String rule : List.of("APIG4", "COG4")) {
      Nag.accept(method, rule, "Visits are public, and the functions check API keys themselves");
    }
  }
}
