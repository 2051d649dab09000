package dev.linklet.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.rig.Reply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StacksTest {
  static final String DOMAIN =
      "domain=s.example.com certificateArn=arn:aws:acm:us-east-1:111122223333:certificate/a"
          + " hostedZoneId=Z1";
  private static final String SUBJECT = "repo:org@1/repo@2:ref:refs/heads/main";
  private static final String LEAN =
      "cache=none stage=test codeLength=8 alarmEmail=ops@example.com githubSubject=" + SUBJECT;

  @ParameterizedTest
  @ValueSource(strings = {"", LEAN, DOMAIN, "target=localstack"})
  void everyVariantPassesCdkNag(String context) {
    assertThat(synth(context).findings()).isEmpty();
  }

  @Test
  void theTableKeepsItsIdentityAndItsData() {
    Template data = synth("").template("Data");
    assertThat(data.stackName()).isEqualTo("Linklet-prod-Data");
    assertThat(data.json().at("/Resources/Table"))
        .isEqualTo(
            Reply.parse(
                """
                {"Type": "AWS::DynamoDB::Table", "DeletionPolicy": "Retain", "UpdateReplacePolicy": "Retain",
                 "Properties": {
                  "TableName": "linklet-prod", "BillingMode": "PAY_PER_REQUEST", "DeletionProtectionEnabled": true,
                  "PointInTimeRecoverySpecification": {"PointInTimeRecoveryEnabled": true},
                  "TimeToLiveSpecification": {"AttributeName": "purgeAt", "Enabled": true},
                  "KeySchema": [{"AttributeName": "pk", "KeyType": "HASH"}, {"AttributeName": "sk", "KeyType": "RANGE"}],
                  "AttributeDefinitions": [
                    {"AttributeName": "pk", "AttributeType": "S"}, {"AttributeName": "sk", "AttributeType": "S"},
                    {"AttributeName": "listShard", "AttributeType": "S"}, {"AttributeName": "listPosition", "AttributeType": "S"}],
                  "GlobalSecondaryIndexes": [{"IndexName": "byCreation", "Projection": {"ProjectionType": "ALL"},
                    "KeySchema": [{"AttributeName": "listShard", "KeyType": "HASH"}, {"AttributeName": "listPosition", "KeyType": "RANGE"}]}]}}
                """));
  }

  @Test
  void everyFunctionHasAScheduleNoReservedConcurrencyAndSnapStartUnlessItNeedsADisk() {
    Template service = synth("").template("Service");
    assertThat(service.all("Lambda::Function").values())
        .allSatisfy(
            function -> {
              assertThat(
                      function.get("Runtime").asText()
                          + function.get("Architectures")
                          + function.at("/SnapStart/ApplyOn").asText())
                  .isEqualTo(
                      "java25[\"arm64\"]"
                          + (function.has("EphemeralStorage") ? "" : "PublishedVersions"));
              assertThat(function.has("EphemeralStorage"))
                  .isEqualTo(function.get("Handler").asText().endsWith("InsightsHandler"));
              assertThat(function.has("ReservedConcurrentExecutions")).isFalse();
            });
    assertThat(service.all("Events::Rule").values())
        .extracting(rule -> service.functionBehind(rule.at("/Targets/0/Arn")))
        .containsExactlyInAnyOrderElementsOf(service.all("Lambda::Function").keySet());
    assertThat(service.all("Logs::LogGroup").values())
        .allMatch(group -> group.get("RetentionInDays").asInt() == 30);
  }

  @Test
  void batchesThatTheClicksAliasFailsOnAreKeptAndRaiseAnAlarm() {
    Template service = synth("").template("Service");
    String queue = service.id("SQS::Queue", "ClickFeedFailed");
    JsonNode config = service.one("Lambda::EventInvokeConfig");
    assertThat(config.at("/DestinationConfig/OnFailure").toString()).contains(queue);
    assertThat(config.get("Qualifier").toString()).contains("Clicks", "live");
    assertThat(service.all("CloudWatch::Alarm").values())
        .anyMatch(alarm -> alarm.path("Dimensions").toString().contains(queue));
  }

  @Test
  void theApiIsThrottledAndLogsNothingSecret() {
    JsonNode stage = synth("").template("Service").one("ApiGatewayV2::Stage");
    assertThat(stage.at("/DefaultRouteSettings/ThrottlingRateLimit").asInt()).isEqualTo(1000);
    assertThat(stage.at("/AccessLogSettings/Format").asText())
        .contains("$context.requestId")
        .doesNotContainIgnoringCase("path", "query", "sourceIp");
  }

  @Test
  void theCacheSitsInIsolatedSubnetsThatReachDynamoDb() {
    Template service = synth("").template("Service");
    assertThat(service.one("ElastiCache::ServerlessCache").get("Engine").asText())
        .isEqualTo("valkey");
    assertThat(service.one("EC2::VPCEndpoint").get("RouteTableIds"))
        .hasSameSizeAs(service.all("EC2::Subnet").values())
        .hasSize(2);
    assertThat(service.one("EC2::SecurityGroupIngress").toString())
        .contains("\"FromPort\":6379", "\"ToPort\":6380");
    assertThat(service.json().toString()).doesNotContain("NatGateway", "InternetGateway");
  }

  @Test
  void withoutACacheThereIsNoNetworkAndSettingsReachTheFunctions() {
    Template service = synth(LEAN).template("Service");
    assertThat(service.json().toString())
        .doesNotContain("AWS::EC2", "ElastiCache", "REDIS_URL", "prod");
    assertThat(
            service
                .named("Lambda::Function", "Shorten")
                .at("/Environment/Variables/LINKLET_CODE_LENGTH")
                .asText())
        .isEqualTo("8");
  }

  @Test
  void cloudFrontCachesNothingAndItsSecretIsNotInTheTemplate() {
    Template service = synth(DOMAIN).template("Service");
    JsonNode config = service.one("CloudFront::Distribution").get("DistributionConfig");
    String cachingDisabled = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad";
    String allViewerExceptHost = "b689b0a8-53d0-40ab-baf2-68738e2966ac";
    assertThat(config.get("DefaultCacheBehavior").toString())
        .contains(
            cachingDisabled, allViewerExceptHost, "redirect-to-https", "POST", "PATCH", "DELETE");
    assertThat(config.get("CustomErrorResponses"))
        .isNotEmpty()
        .allMatch(error -> error.get("ErrorCachingMinTTL").asInt() == 0);

    JsonNode variables = service.named("Lambda::Function", "Redirect").at("/Environment/Variables");
    assertThat(variables.get("LINKLET_BASE_URL").asText()).isEqualTo("https://s.example.com");
    assertThat(variables.get("LINKLET_ORIGIN_SECRET").toString())
        .contains("{{resolve:secretsmanager:")
        .isEqualTo(config.findValue("HeaderValue").toString());
    assertThat(service.all("Route53::RecordSet").values())
        .extracting(record -> record.get("Name").asText() + record.get("Type").asText())
        .containsExactlyInAnyOrder("s.example.com.A", "s.example.com.AAAA");
  }

  @Test
  void localStackGetsOnlyWhatItSupportsAndAssetsWhereItsScriptPutsThem() {
    Synthesis synthesis = synth("target=localstack");
    Template service = synthesis.template("Service");
    assertThat(service.json().toString())
        .contains("AWS::ApiGateway::RestApi", "_custom_id_", "image/png", "redis://redis:6379")
        .doesNotContain("ApiGatewayV2", "ElastiCache", "BootstrapVersion");

    assertThat(service.all("Lambda::Function").values())
        .allSatisfy(
            function -> {
              JsonNode logs =
                  service
                      .all("Logs::LogGroup")
                      .get(function.at("/LoggingConfig/LogGroup/Ref").asText());
              assertThat(logs.get("LogGroupName").asText())
                  .isEqualTo("/aws/lambda/" + function.get("FunctionName").asText());
              assertThat(function.at("/Code/S3Bucket").asText()).isEqualTo("linklet-assets");
              assertThat(synthesis.asset(function.at("/Code/S3Key").asText()))
                  .hasExtension("jar")
                  .isRegularFile();
            });
  }

  @Test
  void theDeployRoleTrustsOneBranchAndOnlyAssumesBootstrapRoles() {
    Template stack = synth(LEAN).template("DeployRole");
    assertThat(stack.one("IAM::Role").findValue("token.actions.githubusercontent.com:sub").asText())
        .isEqualTo(SUBJECT);
    assertThat(stack.one("IAM::Policy").findValue("Resource"))
        .hasSize(3)
        .allMatch(arn -> arn.toString().contains("role/cdk-hnb659fds-"));
  }

  @ParameterizedTest
  @CsvSource({
    "codeLength=99,codeLength: LINKLET_CODE_LENGTH must",
    "codeLenght=8,codeLenght is not",
    "webhookQueueUrl=https://sqs.example/q,webhookQueueUrl is not",
    "cache=off,cache must",
    "vpcId=vpc-01,needs subnetIds",
    "logRetention=45,logRetention must be",
    "webAclArn=arn:aws:wafv2:us-east-1:111122223333:global/webacl/a/1,needs domain",
    "stage=Big,stage: ",
    "domain=s.example.com,needs certificateArn",
    "domain=s.example.com"
        + " certificateArn=arn:aws:acm:eu-west-1:111122223333:certificate/a,us-east-1",
    "cache=none redisUrl=redis://:pw@host,password"
  })
  void aBadValueStopsTheSynthesisAndIsNamed(String context, String message) {
    assertThatThrownBy(() -> synth(context))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(message);
  }

  @Test
  void settingsTooLongForLambdaStopTheSynthesis() {
    assertThatThrownBy(() -> synth("denyHosts=" + "bad.example,".repeat(400)))
        .hasMessageContaining("4 KB");
  }

  private static Synthesis synth(String context) {
    return context.isEmpty() ? Synthesis.of() : Synthesis.of(context.split(" ", -1));
  }
}
