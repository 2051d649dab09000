package dev.linklet.infra;

import static java.util.Objects.requireNonNull;

import dev.linklet.platform.http.Cookies;
import dev.linklet.platform.http.Request;
import java.util.List;
import java.util.Map;
import software.amazon.awscdk.Duration;
import software.amazon.awscdk.services.cloudfront.AllowedMethods;
import software.amazon.awscdk.services.cloudfront.BehaviorOptions;
import software.amazon.awscdk.services.cloudfront.CachePolicy;
import software.amazon.awscdk.services.cloudfront.Distribution;
import software.amazon.awscdk.services.cloudfront.ErrorResponse;
import software.amazon.awscdk.services.cloudfront.Function;
import software.amazon.awscdk.services.cloudfront.FunctionAssociation;
import software.amazon.awscdk.services.cloudfront.FunctionCode;
import software.amazon.awscdk.services.cloudfront.FunctionEventType;
import software.amazon.awscdk.services.cloudfront.FunctionRuntime;
import software.amazon.awscdk.services.cloudfront.OriginRequestPolicy;
import software.amazon.awscdk.services.cloudfront.SecurityPolicyProtocol;
import software.amazon.awscdk.services.cloudfront.ViewerProtocolPolicy;
import software.amazon.awscdk.services.cloudfront.origins.HttpOrigin;
import software.amazon.awscdk.services.secretsmanager.Secret;
import software.amazon.awscdk.services.secretsmanager.SecretStringGenerator;
import software.constructs.Construct;

/**
 * CloudFront before the API. It caches nothing: a cached redirect would be a reusable once link.
 */
final class CustomDomain extends Construct {
  /** CloudFront keeps these for ten seconds unless told otherwise. */
  private static final List<Integer> CACHED_ERRORS =
      List.of(400, 403, 404, 405, 414, 500, 501, 502, 503, 504);

  /**
   * Overwrites whatever the viewer sent under the host's header, because the functions believe it.
   * Drops all cookies but the API's own, because a parent domain's can exceed the 10 KB that API
   * Gateway accepts.
   */
  private static final String PREPARE_REQUEST =
      """
      function handler(event) {
        var request = event.request;
        request.headers['%s'] = {value: request.headers.host.value};
        var kept = {};
        ['%s', '%s'].forEach(function (name) {
          if (request.cookies[name] && request.uri.startsWith('/api/')) {
            kept[name] = request.cookies[name];
          }
        });
        request.cookies = kept;
        return request;
      }
      """
          .formatted(Request.VIEWER_HOST_HEADER, Cookies.SESSION, Cookies.SIGN_IN);

  private final String name;
  private final String originSecret;

  CustomDomain(Construct scope, Deployment deployment, String originHost) {
    super(scope, "Domain");
    name = requireNonNull(deployment.props().domain);

    var secret =
        Secret.Builder.create(this, "OriginSecret")
            .encryptionKey(deployment.key())
            .generateSecretString(
                SecretStringGenerator.builder().excludePunctuation(true).passwordLength(40).build())
            .build();
    Nag.accept(
        secret,
        "SMG4",
        "It guards no data; it only vouches for CloudFront's country and address headers");
    // A reference that CloudFormation resolves while deploying; the template never holds the value.
    originSecret = secret.getSecretValue().unsafeUnwrap();

    var distribution =
        Distribution.Builder.create(this, "Distribution")
            .domainNames(new Hosts(deployment).all())
            .certificate(deployment.props().certificate)
            .webAclId(deployment.props().webAclArn)
            .minimumProtocolVersion(SecurityPolicyProtocol.TLS_V1_2_2021)
            .defaultBehavior(
                BehaviorOptions.builder()
                    .origin(
                        HttpOrigin.Builder.create(originHost)
                            .customHeaders(Map.of(Request.ORIGIN_SECRET_HEADER, originSecret))
                            .build())
                    .viewerProtocolPolicy(ViewerProtocolPolicy.REDIRECT_TO_HTTPS)
                    .allowedMethods(AllowedMethods.ALLOW_ALL)
                    .functionAssociations(List.of(passViewerHost()))
                    .cachePolicy(CachePolicy.CACHING_DISABLED)
                    .originRequestPolicy(OriginRequestPolicy.ALL_VIEWER_EXCEPT_HOST_HEADER)
                    .build())
            .errorResponses(
                CACHED_ERRORS.stream()
                    .map(
                        status ->
                            ErrorResponse.builder()
                                .httpStatus(status)
                                .ttl(Duration.seconds(0))
                                .build())
                    .toList())
            .build();
    Nag.accept(distribution, "CFR1", "Short links must open in every country");
    Nag.accept(
        distribution, "CFR2", "The API is throttled; a WAF is a standing cost left to the owner");
    Nag.accept(
        distribution,
        "CFR3",
        "CloudFront's logs would hold visitors' addresses, once links and keys in queries");

    DnsRecords.add(this, deployment, distribution);
  }

  /** API Gateway needs its own name in {@code Host}, so the viewer's travels in another header. */
  private FunctionAssociation passViewerHost() {
    var function =
        Function.Builder.create(this, "ViewerHost")
            .runtime(FunctionRuntime.JS_2_0)
            .code(FunctionCode.fromInline(PREPARE_REQUEST))
            .build();
    return FunctionAssociation.builder()
        .eventType(FunctionEventType.VIEWER_REQUEST)
        .function(function)
        .build();
  }

  String url() {
    return "https://" + name;
  }

  String originSecret() {
    return originSecret;
  }
}
