package dev.linklet.infra;

import dev.linklet.platform.settings.Setting;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.SecretValue;
import software.amazon.awscdk.services.certificatemanager.ICertificate;
import software.amazon.awscdk.services.ec2.ISecurityGroup;
import software.amazon.awscdk.services.ec2.IVpc;
import software.amazon.awscdk.services.ec2.SubnetSelection;
import software.amazon.awscdk.services.kms.IKey;
import software.amazon.awscdk.services.logs.RetentionDays;
import software.amazon.awscdk.services.route53.IHostedZone;
import software.amazon.awscdk.services.secretsmanager.ISecret;
import software.amazon.awscdk.services.sns.ITopic;

/** How a {@link Linklet} is to be deployed. Only the stage is required. */
public final class LinkletProps {
  final Map<Setting, String> settings = new EnumMap<>(Setting.class);
  final Map<String, String> tags = new TreeMap<>();
  boolean cache = true;
  boolean localStack;
  boolean keepNetworkRights;
  int throttle = 1000;
  int webhookConcurrency = 2;
  RetentionDays logRetention = RetentionDays.ONE_MONTH;
  List<String> zones = List.of();
  List<String> www = List.of();
  @Nullable String previousTable;
  @Nullable IVpc vpc;
  SubnetSelection subnets = SubnetSelection.builder().build();
  @Nullable SecretValue redisPassword;
  @Nullable ISecurityGroup redisSecurityGroup;
  @Nullable IKey key;
  @Nullable ITopic alarmTopic;
  @Nullable String alarmEmail;
  @Nullable String domain;
  @Nullable ICertificate certificate;
  @Nullable IHostedZone hostedZone;
  @Nullable String webAclArn;
  @Nullable SecretValue oidcSecret;

  /**
   * The stage names the table, the bucket and the metrics, so each Linklet in an account and region
   * needs its own.
   */
  public LinkletProps(String stage) {
    settings.put(Setting.STAGE, stage);
  }

  /** The SHA-256 hash of the first admin key, in hex. */
  public LinkletProps adminKeySha256(String hash) {
    return setting(Setting.ADMIN_KEY_SHA256, hash);
  }

  /** One of the functions' settings, spelt as its variable is. */
  public LinkletProps setting(Setting setting, String value) {
    settings.put(setting, value);
    return this;
  }

  /**
   * Serves the links on this host, through CloudFront. The certificate is in us-east-1, and covers
   * the further domains too.
   */
  public LinkletProps domain(String host, ICertificate hostsCertificate) {
    domain = host;
    certificate = hostsCertificate;
    return this;
  }

  /** The hosts inside it get their DNS records. */
  public LinkletProps hostedZone(IHostedZone zone) {
    hostedZone = zone;
    return this;
  }

  /** The domains that answer with {@code www.} before them too. */
  public LinkletProps www(List<String> hosts) {
    www = List.copyOf(hosts);
    return this;
  }

  /** One for CloudFront, so it needs a {@link #domain}. */
  public LinkletProps webAclArn(String arn) {
    webAclArn = arn;
    return this;
  }

  public LinkletProps signIn(String issuer, String clientId, ISecret clientSecret) {
    oidcSecret = clientSecret.getSecretValue();
    return setting(Setting.OIDC_ISSUER, issuer).setting(Setting.OIDC_CLIENT_ID, clientId);
  }

  /**
   * Puts the cache, and the two functions that use it, into this VPC's private subnets. Those must
   * reach DynamoDB.
   */
  public LinkletProps vpc(IVpc network) {
    vpc = network;
    return this;
  }

  /** Which of the {@link #vpc}'s subnets. */
  public LinkletProps subnets(SubnetSelection selection) {
    subnets = selection;
    return this;
  }

  /** The availability zones of Linklet's own VPC. */
  public LinkletProps zones(List<String> names) {
    zones = List.copyOf(names);
    return this;
  }

  /** Uses this Redis in place of ElastiCache Serverless. The URL has no password in it. */
  public LinkletProps redisUrl(String url) {
    return setting(Setting.REDIS_URL, url);
  }

  /** The secret's whole text is the password. */
  public LinkletProps redisPassword(ISecret secret) {
    redisPassword = secret.getSecretValue();
    return this;
  }

  /** It gets a rule that lets the functions in. */
  public LinkletProps redisSecurityGroup(ISecurityGroup group) {
    redisSecurityGroup = group;
    return this;
  }

  public LinkletProps withoutCache() {
    cache = false;
    return this;
  }

  /** For the deploy that takes the functions out of a VPC. */
  public LinkletProps keepNetworkRights() {
    keepNetworkRights = true;
    return this;
  }

  /**
   * A table that the functions may still use, for the deploy that switches from one restored table
   * to another.
   */
  public LinkletProps previousTable(String name) {
    previousTable = name;
    return this;
  }

  /** Encrypts all that Linklet stores, in place of AWS's own keys. */
  public LinkletProps encryptionKey(IKey own) {
    key = own;
    return this;
  }

  /** Gets the alarms, in place of a topic of Linklet's own. */
  public LinkletProps alarmTopic(ITopic topic) {
    alarmTopic = topic;
    return this;
  }

  public LinkletProps alarmEmail(String address) {
    alarmEmail = address;
    return this;
  }

  public LinkletProps logRetention(RetentionDays days) {
    logRetention = days;
    return this;
  }

  /** Requests a second for each route. */
  public LinkletProps throttle(int rate) {
    throttle = rate;
    return this;
  }

  /**
   * How many instances take webhooks from their queue, from 2 to 1,000. The default leaves a new
   * account room for redirects.
   */
  public LinkletProps webhookConcurrency(int instances) {
    webhookConcurrency = instances;
    return this;
  }

  public LinkletProps tags(Map<String, String> more) {
    tags.putAll(more);
    return this;
  }
}
