package dev.linklet.infra;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.settings.Setting;

/** The context keys that shape the stacks, as opposed to the functions' settings. */
enum ContextKey {
  TARGET("aws|localstack", "aws or localstack"),
  CACHE("serverless|none", "serverless or none"),
  KEEP_NETWORK_RIGHTS("true|false", "true or false"),
  PREVIOUS_TABLE("[\\w.-]{3,255}", "a table's name"),
  ZONES("[a-z0-9-]+(,[a-z0-9-]+){1,2}", "two or three availability zones, separated by commas"),
  VPC_ID("vpc-\\p{XDigit}+", "a VPC's id"),
  SUBNET_IDS(
      "subnet-\\p{XDigit}+(,subnet-\\p{XDigit}+)+",
      "the ids of two or more subnets, separated by commas"),
  REDIS_SECRET_ARN(
      arn("secretsmanager", "secret:[\\w/+=.@-]+"),
      "the ARN of the secret that holds the password"),
  REDIS_SECURITY_GROUP_ID("sg-\\p{XDigit}+", "a security group's id"),
  KMS_KEY_ARN(arn("kms", "key/[\\w-]+"), "the ARN of a KMS key"),
  THROTTLE("[1-9]\\d{0,5}", "a number of requests a second"),
  WEBHOOK_CONCURRENCY("[2-9]|[1-9]\\d\\d?|1000", "a number from 2 to 1000"),
  ALARM_EMAIL("[^@\\s]+@[^@\\s]+", "an e-mail address"),
  ALARM_TOPIC_ARN(arn("sns", "[\\w-]+"), "the ARN of an SNS topic"),
  LOG_RETENTION(
      "(1|7|14|30|60|90|180|365|731|1827|3653)d?",
      "1, 7, 14, 30, 60, 90, 180, 365, 731, 1827 or 3653 days"),
  TAGS("[^=,]+=[^=,]*(,[^=,]+=[^=,]*)*", "names and values such as team=growth,system=links"),
  DOMAIN(Hosts.NAME, "a lower-case host name such as s.example.com"),
  WWW(Hosts.NAME + "(," + Hosts.NAME + ")*", "some of the service's domains, separated by commas"),
  CERTIFICATE_ARN(
      "arn:aws:acm:us-east-1:\\d{12}:certificate/.+",
      "the ARN of a certificate in us-east-1, where CloudFront needs it"),
  WEB_ACL_ARN(
      "arn:aws:wafv2:us-east-1:\\d{12}:global/webacl/.+",
      "the ARN of a web ACL for CloudFront, which is in us-east-1"),
  HOSTED_ZONE_ID("Z[A-Z0-9]+", "a Route 53 zone id"),
  HOSTED_ZONE_NAME(Hosts.NAME, "the zone's lower-case name, such as example.com"),
  OIDC_SECRET_ARN(
      arn("secretsmanager", "secret:[\\w/+=.@-]+"),
      "the ARN of the secret that holds the OpenID Connect client's secret"),
  GITHUB_SUBJECT(
      "repo:[^*?]+:ref:[^*?]+",
      "one branch's OIDC subject, such as repo:ORG/REPO:ref:refs/heads/main"),
  OIDC_PROVIDER_ARN(
      "arn:[a-z-]+:iam::\\d{12}:oidc-provider/.+", "the ARN of the account's GitHub OIDC provider");

  private final String shape;
  private final String expected;

  ContextKey(String shape, String expected) {
    this.shape = shape;
    this.expected = expected;
  }

  private static String arn(String service, String resource) {
    return "arn:[a-z-]+:" + service + ":[a-z0-9-]+:\\d{12}:" + resource;
  }

  String key() {
    return Setting.contextKey(name());
  }

  void check(String value) {
    if (!value.matches(shape)) {
      throw Refusal.invalid(key(), "must be " + expected);
    }
  }
}
