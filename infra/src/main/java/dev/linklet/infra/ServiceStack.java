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
import software.amazon.awscdk.CfnOutput;
import software.amazon.awscdk.SecretValue;
import software.amazon.awscdk.Stack;
import software.constructs.Construct;

/** Everything but the data. It holds no links, so it can be destroyed and deployed again. */
final class ServiceStack extends Stack {
  private final Deployment deployment;
  private final Map<String, String> environment;

  ServiceStack(Construct app, Deployment deployment) {
    super(
        app,
        deployment.stackName("Service"),
        deployment.stackProps("Linklet's API, functions and cache"));
    this.deployment = deployment;
    this.environment = new TreeMap<>(deployment.environment());
    if (!deployment.has(Setting.ADMIN_KEY_SHA256)) {
      Annotations.of(this)
          .addWarningV2(
              "linklet:noAdminKey",
              "There is no admin key, so nobody can sign in. Run scripts/admin-key.");
    }

    Front front =
        deployment.isLocalStack()
            ? new RestFront(this, deployment)
            : new HttpFront(this, deployment);
    CustomDomain domain =
        front instanceof HttpFront http && deployment.option(Deployment.Option.DOMAIN).isPresent()
            ? new CustomDomain(this, deployment, http.host())
            : null;
    String url = setAddresses(front, domain);
    CacheCluster cache = setCache();
    environment.put(Setting.SIGNING_SECRET.variable(), SigningSecret.reference(deployment));
    // The regional endpoint is the one that a VPC's gateway endpoint is sure to serve.
    environment.put("AWS_ACCOUNT_ID_ENDPOINT_MODE", "disabled");

    var shorten = new LinkletFunction(this, FunctionSpec.SHORTEN, deployment, environment, cache);
    var redirect = new LinkletFunction(this, FunctionSpec.REDIRECT, deployment, environment, cache);
    // The others need no cache, and from the VPC could reach no queue, bucket, receiver or
    // provider.
    environment.remove(Setting.REDIS_URL.variable());
    var insights =
        new LinkletFunction(
            this,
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
        deployment.option(Deployment.Option.OIDC_SECRET_ARN).map(this::signin);
    front.route(
        shorten.alias(),
        redirect.alias(),
        insights.alias(),
        signin.map(LinkletFunction::alias).orElse(null));

    var rows = new ClickQueue(this);
    var queue = new WebhookQueue(this);
    environment.put(Setting.WEBHOOK_QUEUE_URL.variable(), queue.url());
    var clicks =
        new LinkletFunction(
            this,
            FunctionSpec.CLICKS,
            deployment,
            with(Map.of(Setting.CLICK_QUEUE_URL.variable(), rows.url())),
            null);
    var webhooks = new LinkletFunction(this, FunctionSpec.WEBHOOKS, deployment, environment, null);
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
    var feed = new ClickFeed(this, clicks, List.of(shorten, redirect));
    if (front instanceof HttpFront http) {
      new Monitoring(
          this,
          deployment,
          http.api(),
          Stream.concat(Stream.of(shorten, redirect, clicks, webhooks, insights), signin.stream())
              .toList(),
          feed,
          rows,
          queue);
    }
    CfnOutput.Builder.create(this, "Url").description("The service's address").value(url).build();
  }

  /** Only this function gets the client's secret, which CloudFormation resolves while deploying. */
  private LinkletFunction signin(String secretArn) {
    return new LinkletFunction(
        this,
        FunctionSpec.SIGNIN,
        deployment,
        with(
            Map.of(
                Setting.OIDC_CLIENT_SECRET.variable(),
                SecretValue.secretsManager(secretArn).unsafeUnwrap())),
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

  private @Nullable CacheCluster setCache() {
    CacheCluster cluster = deployment.hasCacheCluster() ? new CacheCluster(this, deployment) : null;
    if (deployment.wantsCache()) {
      environment.putIfAbsent(
          Setting.REDIS_URL.variable(), cluster == null ? "redis://redis:6379" : cluster.url());
    }
    return cluster;
  }
}
