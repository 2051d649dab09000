package dev.linklet.infra;

import static java.util.stream.Collectors.joining;

import dev.linklet.platform.settings.Setting;
import dev.linklet.platform.text.Values;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awscdk.Annotations;
import software.amazon.awscdk.SecretValue;
import software.amazon.awscdk.services.certificatemanager.Certificate;
import software.amazon.awscdk.services.ec2.SecurityGroup;
import software.amazon.awscdk.services.ec2.Vpc;
import software.amazon.awscdk.services.ec2.VpcAttributes;
import software.amazon.awscdk.services.kms.Key;
import software.amazon.awscdk.services.logs.RetentionDays;
import software.amazon.awscdk.services.route53.HostedZone;
import software.amazon.awscdk.services.route53.HostedZoneAttributes;
import software.amazon.awscdk.services.sns.Topic;
import software.constructs.Construct;
import software.constructs.Node;

/** The CDK context of {@link LinkletApp}, checked, and the properties that it stands for. */
final class AppContext {
  private static final Map<Integer, RetentionDays> RETENTIONS =
      Map.ofEntries(
          Map.entry(1, RetentionDays.ONE_DAY),
          Map.entry(7, RetentionDays.ONE_WEEK),
          Map.entry(14, RetentionDays.TWO_WEEKS),
          Map.entry(30, RetentionDays.ONE_MONTH),
          Map.entry(60, RetentionDays.TWO_MONTHS),
          Map.entry(90, RetentionDays.THREE_MONTHS),
          Map.entry(180, RetentionDays.SIX_MONTHS),
          Map.entry(365, RetentionDays.ONE_YEAR),
          Map.entry(731, RetentionDays.TWO_YEARS),
          Map.entry(1827, RetentionDays.FIVE_YEARS),
          Map.entry(3653, RetentionDays.TEN_YEARS));

  private final Map<String, String> context = new HashMap<>();
  private final Map<Setting, String> settings = new EnumMap<>(Setting.class);

  AppContext(Node app) {
    // CDK's own keys all have punctuation in them.
    ((Map<?, ?>) app.getAllContext())
        .forEach(
            (key, value) -> {
              if (key.toString().matches("\\w+") && !text(value).isBlank()) {
                context.put(key.toString(), text(value).strip());
              }
            });
    List<Setting> chosen =
        Stream.of(Setting.values())
            .filter(setting -> !FunctionSettings.SET_BY_THE_STACK.contains(setting))
            .toList();
    Values.requireKnown(
        context.keySet(),
        Stream.concat(
                Stream.of(ContextKey.values()).map(ContextKey::key),
                chosen.stream().map(Setting::contextKey))
            .toList());
    Stream.of(ContextKey.values()).forEach(key -> get(key).ifPresent(key::check));
    needs(ContextKey.DOMAIN, ContextKey.CERTIFICATE_ARN);
    needs(ContextKey.CERTIFICATE_ARN, ContextKey.DOMAIN);
    needs(ContextKey.HOSTED_ZONE_ID, ContextKey.DOMAIN);
    needs(ContextKey.HOSTED_ZONE_NAME, ContextKey.HOSTED_ZONE_ID);
    needs(ContextKey.VPC_ID, ContextKey.SUBNET_IDS);
    needs(ContextKey.SUBNET_IDS, ContextKey.VPC_ID);
    chosen.forEach(
        setting ->
            settings.compute(setting, (_setting, _none) -> context.get(setting.contextKey())));
    // Before the stage goes into a stack's name.
    FunctionSettings.check(settings);
  }

  /** In cdk.json, a value can also be a list or an object. */
  private static String text(Object value) {
    Object parts = value instanceof Map<?, ?> map ? map.entrySet() : value;
    return parts instanceof Collection<?> list
        ? list.stream().map(String::valueOf).collect(joining(","))
        : String.valueOf(value);
  }

  private void needs(ContextKey key, ContextKey other) {
    Deployment.needs(key.key(), get(key).isPresent(), other.key(), get(other).isPresent());
  }

  Optional<String> get(ContextKey key) {
    return Optional.ofNullable(context.get(key.key()));
  }

  private boolean is(ContextKey key, String value) {
    return get(key).equals(Optional.of(value));
  }

  boolean isLocalStack() {
    return is(ContextKey.TARGET, "localstack");
  }

  String stage() {
    return settings.getOrDefault(Setting.STAGE, isLocalStack() ? "local" : "prod");
  }

  /** What the context names by an id or an ARN is imported into {@code scope}. */
  LinkletProps props(Construct scope) {
    var props = new LinkletProps(stage());
    settings.forEach(props::setting);
    props.localStack = isLocalStack();
    props.cache = !is(ContextKey.CACHE, "none");
    props.keepNetworkRights = is(ContextKey.KEEP_NETWORK_RIGHTS, "true");
    props.oidcSecret =
        get(ContextKey.OIDC_SECRET_ARN).map(SecretValue::secretsManager).orElse(null);
    get(ContextKey.PREVIOUS_TABLE).ifPresent(props::previousTable);
    get(ContextKey.THROTTLE).map(Integer::parseInt).ifPresent(props::throttle);
    get(ContextKey.WEBHOOK_CONCURRENCY).map(Integer::parseInt).ifPresent(props::webhookConcurrency);
    get(ContextKey.KMS_KEY_ARN)
        .map(arn -> Key.fromKeyArn(scope, "Key", arn))
        .ifPresent(props::encryptionKey);
    get(ContextKey.ALARM_EMAIL).ifPresent(props::alarmEmail);
    get(ContextKey.ALARM_TOPIC_ARN)
        .map(arn -> Topic.fromTopicArn(scope, "AlarmTopic", arn))
        .ifPresent(props::alarmTopic);
    get(ContextKey.LOG_RETENTION)
        .map(days -> RETENTIONS.get(Integer.valueOf(days.replace("d", ""))))
        .ifPresent(props::logRetention);
    get(ContextKey.TAGS).stream()
        .flatMap(tags -> Values.list(tags).stream())
        .map(tag -> tag.split("=", 2))
        .forEach(tag -> props.tags.put(tag[0], tag[1]));
    addNetwork(scope, props);
    addDomain(scope, props);
    return props;
  }

  private void addNetwork(Construct scope, LinkletProps props) {
    get(ContextKey.ZONES).map(Values::list).ifPresent(props::zones);
    props.redisPassword =
        get(ContextKey.REDIS_SECRET_ARN).map(SecretValue::secretsManager).orElse(null);
    get(ContextKey.REDIS_SECURITY_GROUP_ID)
        .map(id -> SecurityGroup.fromSecurityGroupId(scope, "RedisGroup", id))
        .ifPresent(props::redisSecurityGroup);
    // Only the ids are used, so the subnets' zones and routes need not be known.
    Annotations.of(scope).acknowledgeWarning("@aws-cdk/aws-ec2:noSubnetRouteTableId");
    get(ContextKey.VPC_ID)
        .map(
            id ->
                Vpc.fromVpcAttributes(
                    scope,
                    "Network",
                    VpcAttributes.builder()
                        .vpcId(id)
                        .availabilityZones(List.of("unknown"))
                        .privateSubnetIds(Values.list(get(ContextKey.SUBNET_IDS).orElseThrow()))
                        .build()))
        .ifPresent(props::vpc);
  }

  private void addDomain(Construct scope, LinkletProps props) {
    get(ContextKey.DOMAIN)
        .ifPresent(
            host ->
                props.domain(
                    host,
                    Certificate.fromCertificateArn(
                        scope, "Certificate", get(ContextKey.CERTIFICATE_ARN).orElseThrow())));
    get(ContextKey.WWW).map(Values::list).ifPresent(props::www);
    get(ContextKey.WEB_ACL_ARN).ifPresent(props::webAclArn);
    // A zone's id does not tell its name. Unnamed, it is known to hold only the domain and below.
    get(ContextKey.HOSTED_ZONE_ID)
        .map(
            id ->
                HostedZone.fromHostedZoneAttributes(
                    scope,
                    "Zone",
                    HostedZoneAttributes.builder()
                        .hostedZoneId(id)
                        .zoneName(
                            get(ContextKey.HOSTED_ZONE_NAME)
                                .or(() -> get(ContextKey.DOMAIN))
                                .orElseThrow())
                        .build()))
        .ifPresent(props::hostedZone);
  }
}
