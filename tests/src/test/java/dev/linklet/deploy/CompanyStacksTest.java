package dev.linklet.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompanyStacksTest {
  private static final String KEY = "arn:aws:kms:us-east-1:111122223333:key/abc";
  private static final String TOPIC = "arn:aws:sns:us-east-1:111122223333:on-call";
  private static final String ACL = "arn:aws:wafv2:us-east-1:111122223333:global/webacl/links/1";

  private final Synthesis synthesis =
      Synthesis.of(
          (StacksTest.DOMAIN
                  + " vpcId=vpc-01 subnetIds=subnet-0a,subnet-0b logRetention=90 tags=team=growth"
                  + " kmsKeyArn="
                  + KEY
                  + " alarmTopicArn="
                  + TOPIC
                  + " webAclArn="
                  + ACL)
              .split(" ", -1));
  private final Template service = synthesis.template("Service");
  private final Template data = synthesis.template("Data");

  @Test
  void theCompanysOwnPartsAreUsedAndPassCdkNag() {
    assertThat(synthesis.findings()).isEmpty();
    assertThat(service.json().toString()).doesNotContain("AWS::EC2::VPC", "AWS::SNS::Topic");
    assertThat(service.one("ElastiCache::ServerlessCache").get("SubnetIds").toString())
        .contains("subnet-0a", "subnet-0b");
    assertThat(service.named("Lambda::Function", "Shorten").get("VpcConfig").toString())
        .contains("subnet-0a");
    assertThat(service.one("CloudFront::Distribution").findValue("WebACLId").asText())
        .isEqualTo(ACL);
    assertThat(service.all("CloudWatch::Alarm").values())
        .allMatch(alarm -> alarm.get("AlarmActions").toString().contains(TOPIC));
    assertThat(service.all("Logs::LogGroup").values())
        .allMatch(group -> group.get("RetentionInDays").asInt() == 90);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "DynamoDB::Table",
        "S3::Bucket",
        "SQS::Queue",
        "Logs::LogGroup",
        "SecretsManager::Secret",
        "Lambda::Function",
        "ElastiCache::ServerlessCache"
      })
  void allThatIsStoredHasTheKeyAndTheTags(String type) {
    assertThat(
            Stream.of(data, service)
                .flatMap(stack -> stack.all(type).values().stream())
                .map(JsonNode::toString))
        .isNotEmpty()
        .allMatch(resource -> resource.contains(KEY) && resource.contains("growth"));
  }

  /**
   * CDK sends each parameter's deployed value again, and CloudFormation holds the rules against
   * those.
   */
  @Test
  void aDeployWithoutTheSettingsStopsAndSaysHowToConfirmIt() {
    Template restored =
        Synthesis.of("table=second", "previousTable=first", "cache=none", "keepNetworkRights=true")
            .template("Service");
    Template forgetful = Synthesis.of().template("Service");

    assertThat(brokenRules(service, service)).isEmpty();
    assertThat(brokenRules(service, forgetful))
        .hasSize(2)
        .anyMatch(text -> text.endsWith("--parameters Linklet-prod-Service:Domains=none"));
    assertThat(brokenRules(restored, forgetful))
        .singleElement()
        .asString()
        .endsWith("--parameters Linklet-prod-Service:TableName=linklet-prod");
    assertThat(brokenRules(data, Synthesis.of().template("Data")))
        .singleElement()
        .asString()
        .contains("KmsKey=none");
  }

  private static List<String> brokenRules(Template deployed, Template next) {
    return next.json().get("Rules").findParents("AssertDescription").stream()
        .filter(
            assertion -> {
              JsonNode sides = assertion.at("/Assert/Fn::Equals");
              return sides.isArray()
                  && !deployed
                      .json()
                      .at("/Parameters/" + sides.at("/0/Ref").asText() + "/Default")
                      .equals(sides.get(1));
            })
        .map(assertion -> assertion.get("AssertDescription").asText())
        .toList();
  }
}
