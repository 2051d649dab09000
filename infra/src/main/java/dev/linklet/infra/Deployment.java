package dev.linklet.infra;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.linklet.core.settings.Settings;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.redis.RedisAddress;
import dev.linklet.platform.settings.Setting;
import dev.linklet.platform.text.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import software.amazon.awscdk.CliCredentialsStackSynthesizer;
import software.amazon.awscdk.StackProps;
import software.constructs.Node;

/** The CDK context, checked. Settings go through the same code that reads them in the functions. */
final class Deployment {
  static final String HOST_NAME = "([a-z0-9-]+\\.)+[a-z][a-z0-9-]+";

  /** The context keys that shape the stacks, as opposed to the functions' settings. */
  enum Option {
    TARGET("aws|localstack", "aws or localstack"),
    CACHE("serverless|none", "serverless or none"),
    KEEP_NETWORK_RIGHTS("true|false", "true or false"),
    PREVIOUS_TABLE("[\\w.-]{3,255}", "a table's name"),
    ZONES("[a-z0-9-]+(,[a-z0-9-]+){1,2}", "two or three availability zones, separated by commas"),
    THROTTLE("[1-9]\\d{0,5}", "a number of requests a second"),
    ALARM_EMAIL("[^@\\s]+@[^@\\s]+", "an e-mail address"),
    DOMAIN(HOST_NAME, "a lower-case host name such as s.example.com"),
    WWW(HOST_NAME + "(," + HOST_NAME + ")*", "some of the service's domains, separated by commas"),
    CERTIFICATE_ARN(
        "arn:aws:acm:us-east-1:\\d{12}:certificate/.+",
        "the ARN of a certificate in us-east-1, where CloudFront needs it"),
    HOSTED_ZONE_ID("Z[A-Z0-9]+", "a Route 53 zone id"),
    HOSTED_ZONE_NAME(HOST_NAME, "the zone's lower-case name, such as example.com"),
    OIDC_SECRET_ARN(
        "arn:[a-z-]+:secretsmanager:[a-z0-9-]+:\\d{12}:secret:[\\w/+=.@-]+",
        "the ARN of the secret that holds the OpenID Connect client's secret"),
    GITHUB_SUBJECT(
        "repo:[^*?]+:ref:[^*?]+",
        "one branch's OIDC subject, such as repo:ORG/REPO:ref:refs/heads/main"),
    OIDC_PROVIDER_ARN(
        "arn:[a-z-]+:iam::\\d{12}:oidc-provider/.+",
        "the ARN of the account's GitHub OIDC provider");

    private final String shape;
    private final String expected;

    Option(String shape, String expected) {
      this.shape = shape;
      this.expected = expected;
    }

    String key() {
      return Setting.contextKey(name());
    }
  }

  /** Lambda allows 4 KB in all; the rest is left for the values that the stack adds. */
  private static final int ENVIRONMENT_BYTES = 3280;

  /** The settings that have no context key. */
  private static final Set<Setting> SET_BY_THE_STACK =
      Set.of(
          Setting.ORIGIN_SECRET,
          Setting.SIGNING_SECRET,
          Setting.OIDC_CLIENT_SECRET,
          Setting.WEBHOOK_QUEUE_URL,
          Setting.CLICK_QUEUE_URL,
          Setting.CLICK_BUCKET);

  private final Map<String, String> context;
  private final Map<String, String> environment = new TreeMap<>();

  private Deployment(Map<String, String> context) {
    this.context = context;
    for (Setting setting : Setting.values()) {
      Optional.ofNullable(context.get(setting.contextKey()))
          .ifPresent(value -> environment.put(setting.variable(), value));
    }
    environment.putIfAbsent(Setting.STAGE.variable(), isLocalStack() ? "local" : "prod");
    environment.putIfAbsent(Setting.TABLE.variable(), ownTableName());
  }

  static Deployment of(Node app) {
    var context = new HashMap<String, String>();
    // CDK's own keys all have punctuation in them.
    ((Map<?, ?>) app.getAllContext())
        .forEach(
            (key, value) -> {
              String text =
                  value instanceof List<?> list
                      ? list.stream().map(String::valueOf).collect(joining(","))
                      : String.valueOf(value);
              if (key.toString().matches("\\w+") && !text.isBlank()) {
                context.put(key.toString(), text.strip());
              }
            });
    var deployment = new Deployment(context);
    deployment.checkOptions();
    deployment.checkSettings();
    new Hosts(deployment).check();
    return deployment;
  }

  private void checkOptions() {
    List<String> known =
        Stream.concat(
                Stream.of(Option.values()).map(Option::key),
                Stream.of(Setting.values())
                    .filter(setting -> !SET_BY_THE_STACK.contains(setting))
                    .map(Setting::contextKey))
            .toList();
    Values.requireKnown(context.keySet(), known);
    for (Option option : Option.values()) {
      if (option(option).filter(value -> !value.matches(option.shape)).isPresent()) {
        throw Refusal.invalid(option.key(), "must be " + option.expected);
      }
    }
    needs(Option.DOMAIN, Option.CERTIFICATE_ARN);
    needs(Option.CERTIFICATE_ARN, Option.DOMAIN);
    needs(Option.WWW, Option.DOMAIN);
    needs(Option.HOSTED_ZONE_ID, Option.DOMAIN);
    needs(Option.HOSTED_ZONE_NAME, Option.HOSTED_ZONE_ID);
    if (isLocalStack() && option(Option.DOMAIN).isPresent()) {
      throw Refusal.invalid(Option.DOMAIN.key(), "needs CloudFront, which LocalStack lacks");
    }
    if (has(Setting.OIDC_ISSUER) != option(Option.OIDC_SECRET_ARN).isPresent()) {
      throw Refusal.invalid(
          Setting.OIDC_ISSUER.contextKey(),
          "and " + Option.OIDC_SECRET_ARN.key() + " go only together");
    }
    if (hasCacheCluster() && has(Setting.REDIS_URL)) {
      throw Refusal.invalid(
          Setting.REDIS_URL.contextKey(), "replaces ElastiCache; set cache=none as well");
    }
  }

  private void needs(Option option, Option other) {
    if (option(option).isPresent() && option(other).isEmpty()) {
      throw Refusal.invalid(option.key(), "needs " + other.key() + " as well");
    }
  }

  private void checkSettings() {
    var complete = new HashMap<>(environment);
    complete.putIfAbsent(Setting.BASE_URL.variable(), "https://known-after-deploy.invalid");
    complete.put(Setting.SIGNING_SECRET.variable(), "made-by-the-stack-when-it-is-deployed");
    try {
      RedisAddress redis = Settings.from(complete).redis();
      if (redis != null && redis.password() != null) {
        throw Refusal.invalid(
            Setting.REDIS_URL.variable(), "has a password, which would land in the template");
      }
    } catch (Refusal refusal) {
      String keys =
          Stream.of(Setting.values())
              .filter(setting -> refusal.detail().contains(setting.variable() + " "))
              .map(Setting::contextKey)
              .collect(joining(", "));
      throw Refusal.invalid(keys + ":", refusal.detail());
    }
    if (environment.toString().getBytes(UTF_8).length > ENVIRONMENT_BYTES) {
      throw Refusal.invalid(
          "The settings",
          "exceed Lambda's 4 KB of environment variables; shorten allowHosts or denyHosts");
    }
  }

  Optional<String> option(Option option) {
    return Optional.ofNullable(context.get(option.key()));
  }

  boolean has(Setting setting) {
    return environment.containsKey(setting.variable());
  }

  /** The variables that the context sets. */
  Map<String, String> environment() {
    return Map.copyOf(environment);
  }

  String stage() {
    return requireNonNull(environment.get(Setting.STAGE.variable()));
  }

  /** Fixed, so that the stacks need no export between them and a retained table is found again. */
  String ownTableName() {
    return "linklet-" + stage();
  }

  /** The data stack's table, unless the context names a restored one. */
  String tableName() {
    return requireNonNull(environment.get(Setting.TABLE.variable()));
  }

  /**
   * A role changes before its function does, so a version that still serves needs its own table.
   */
  List<String> reachableTables() {
    return Stream.concat(
            Stream.of(tableName(), ownTableName()), option(Option.PREVIOUS_TABLE).stream())
        .distinct()
        .toList();
  }

  /**
   * Lambda removes a function's network interfaces with its role, some time after it has left the
   * VPC.
   */
  boolean needsNetworkRights() {
    return hasCacheCluster()
        || option(Option.KEEP_NETWORK_RIGHTS).filter("true"::equals).isPresent();
  }

  boolean isLocalStack() {
    return option(Option.TARGET).filter("localstack"::equals).isPresent();
  }

  boolean wantsCache() {
    return option(Option.CACHE).filter("none"::equals).isEmpty();
  }

  boolean hasCacheCluster() {
    return wantsCache() && !isLocalStack();
  }

  int throttle() {
    return option(Option.THROTTLE).map(Integer::parseInt).orElse(1000);
  }

  String stackName(String part) {
    return "Linklet-" + stage() + "-" + part;
  }

  StackProps stackProps(String description) {
    var props =
        StackProps.builder().description(description).tags(Map.of("linklet:stage", stage()));
    if (isLocalStack()) {

      props.synthesizer(
          CliCredentialsStackSynthesizer.Builder.create()
              .fileAssetsBucketName("linklet-assets")
              .build());
    }
    return props.build();
  }
}
