package dev.linklet.infra;

import dev.linklet.platform.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.Annotations;
import software.amazon.awscdk.SecretValue;
import software.constructs.Construct;

/** Everything but the data. */
final class ServiceParts {
  private final Construct scope;
  private final Deployment deployment;
  private final Map<String, String> environment;
  private final Front front;
  private final String url;

  ServiceParts(Construct scope, Deployment deployment) {
    this.scope = scope;
    this.deployment = deployment;
    this.environment = deployment.environment();
    deployment.tag(scope);
    if (!deployment.has(Setting.ADMIN_KEY_SHA256)) {
      Annotations.of(scope)
          .addWarningV2(
              "linklet:noAdminKey",
              "There is no admin key, so nobody can sign in. Run scripts/admin-key.");
    }

    front =
        deployment.isLocalStack()
            ? new RestFront(scope, deployment)
            : new HttpFront(scope, deployment);
    CustomDomain domain =
        front instanceof HttpFront http && deployment.props().domain != null
            ? new CustomDomain(scope, deployment, http.host())
            : null;
    url = setAddresses(front, domain);
    Cache cache = setCache();
    environment.put(Setting.SIGNING_SECRET.variable(), SigningSecret.reference(deployment));
    // The regional endpoint is the one that a VPC's gateway endpoint is sure to serve.
    environment.put("AWS_ACCOUNT_ID_ENDPOINT_MODE", "disabled");

    var shorten = new LinkletFunction(scope, FunctionSpec.SHORTEN, deployment, environment, cache);
    var redirect =
        new LinkletFunction(scope, FunctionSpec.REDIRECT, deployment, environment, cache);
    // The others need no cache, and from the VPC could reach no queue, bucket, receiver or
    // provider.
    environment.remove(Setting.REDIS_URL.variable());
    environment.remove(Setting.REDIS_PASSWORD.variable());
    var insights =
        new LinkletFunction(
            scope,
            FunctionSpec.INSIGHTS,
            deployment,
            with(
                Map.of(
                    Setting.CLICK_BUCKET.variable(),
                    ClickBucket.name(deployment),
                    "JAVA_TOOL_OPTIONS",
                    "--enable-native-access=ALL-UNNAMED")),
            null);
    ClickBucket.allow(insights, deployment);
    Optional<LinkletFunction> signin =
        Optional.ofNullable(deployment.props().oidcSecret).map(this::signin);
    front.route(
        shorten.alias(),
        redirect.alias(),
        insights.alias(),
        signin.map(LinkletFunction::alias).orElse(null));

    var rows = new ClickQueue(scope, deployment);
    var queue = new WebhookQueue(scope, deployment);
    environment.put(Setting.WEBHOOK_QUEUE_URL.variable(), queue.url());
    var clicks =
        new LinkletFunction(
            scope,
            FunctionSpec.CLICKS,
            deployment,
            with(Map.of(Setting.CLICK_QUEUE_URL.variable(), rows.url())),
            null);
    var webhooks = new LinkletFunction(scope, FunctionSpec.WEBHOOKS, deployment, environment, null);
    queue.connect(clicks, webhooks);
    for (LinkletFunction source : List.of(shorten, redirect)) {
      // An earlier release's clicks function cannot read all that a later one logs.
      source.deployAfter(clicks.alias());
      if (domain != null) {
        // Otherwise links would be handed out on a domain that does not answer yet.
        source.deployAfter(domain);
      }
    }
    // Readers go before writers.
    clicks.deployAfter(insights.liveVersion());
    shorten.deployAfter(redirect.alias());
    // These two start the migrations, which must meet no function of an earlier release.
    for (Construct start : List.of(rows.connect(clicks, insights), insights.schedule())) {
      start.getNode().addDependency(shorten.liveVersion());
    }
    var feed = new ClickFeed(scope, deployment, clicks, List.of(shorten, redirect));
    if (front instanceof HttpFront http) {
      new Monitoring(
          scope,
          deployment,
          http.api(),
          Stream.concat(Stream.of(shorten, redirect, clicks, webhooks, insights), signin.stream())
              .toList(),
          feed,
          rows,
          queue);
    }
    Outputs.add(
        scope,
        "QuotaToCheck",
        "Lambda's Concurrent executions. A new account may have 10, which is about 100 redirects a"
            + " second. Ask for 1,000 before a campaign.");
    Outputs.add(scope, "Url", url, "The service's address");
  }

  String url() {
    return url;
  }

  Front front() {
    return front;
  }

  /** Only this function gets the client's secret, which CloudFormation resolves while deploying. */
  private LinkletFunction signin(SecretValue clientSecret) {
    return new LinkletFunction(
        scope,
        FunctionSpec.SIGNIN,
        deployment,
        with(Map.of(Setting.OIDC_CLIENT_SECRET.variable(), clientSecret.unsafeUnwrap())),
        null);
  }

  private Map<String, String> with(Map<String, String> variables) {
    var all = new TreeMap<>(environment);
    all.putAll(variables);
    return all;
  }

  /** Tells the functions every address that reaches them, and gives the main one. */
  private String setAddresses(Front front, @Nullable CustomDomain domain) {
    var addresses = new ArrayList<>(List.of(front.url()));
    if (domain != null) {
      environment.put(Setting.ORIGIN_SECRET.variable(), domain.originSecret());
      addresses.add(0, domain.url());
      new Hosts(deployment).secondNames().forEach(host -> addresses.add("https://" + host));
    }
    environment.merge(
        Setting.OTHER_URLS.variable(),
        String.join(",", addresses),
        (given, own) -> given + "," + own);
    return environment.computeIfAbsent(Setting.BASE_URL.variable(), _name -> addresses.get(0));
  }

  /** Null if the functions are in no VPC. */
  private @Nullable Cache setCache() {
    Cache cache = deployment.hasNetwork() ? new Cache(scope, deployment) : null;
    String own =
        cache != null
            ? cache.url()
            : deployment.isLocalStack() && deployment.props().cache ? "redis://redis:6379" : null;
    environment.computeIfAbsent(Setting.REDIS_URL.variable(), _name -> own);
    SecretValue password = deployment.props().redisPassword;
    if (password != null) {
      environment.put(Setting.REDIS_PASSWORD.variable(), password.unsafeUnwrap());
    }
    return cache;
  }
}
