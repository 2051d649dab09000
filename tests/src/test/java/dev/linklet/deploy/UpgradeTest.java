package dev.linklet.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.platform.text.Resources;
import dev.linklet.rig.Reply;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a deploy does to a running service. Never edit the recorded facts of a release. */
class UpgradeTest {
  private static final String[] DOMAIN = StacksTest.DOMAIN.split(" ");

  /** The file has each lasting resource, with the properties whose change would replace it. */
  @ParameterizedTest
  @CsvSource({
    "1, default, ''",
    "1, domain, " + StacksTest.DOMAIN,
    "2, default, ''",
    "2, domains, " + StacksTest.DOMAIN + " domains=go.example.com hostedZoneName=example.com"
  })
  void nothingLastingOfAReleaseIsReplaced(int release, String variant, String context) {
    Synthesis synthesis = context.isEmpty() ? Synthesis.of() : Synthesis.of(context.split(" "));
    JsonNode stacks =
        Reply.parse(Resources.read("/format-" + release + "/resources.json")).get(variant);

    assertThat(stacks.properties())
        .hasSize(2)
        .allSatisfy(
            stack -> {
              Template now = synthesis.template(stack.getKey().replaceFirst(".*-", ""));
              assertThat(now.stackName()).isEqualTo(stack.getKey());
              stack
                  .getValue()
                  .forEachEntry(
                      (id, then) -> assertKept(id, now.json().at("/Resources/" + id), then));
            });
  }

  @Test
  void aNewVersionServesOnlyAfterTheDomainAndTheClicksFunction() {
    Template service = Synthesis.of(DOMAIN).template("Service");
    for (String function : List.of("Shorten", "Redirect")) {
      assertThat(
              service
                  .json()
                  .at("/Resources/" + service.id("Lambda::Alias", function) + "/DependsOn")
                  .toString())
          .contains(
              service.id("Lambda::Alias", "Clicks"), service.id("CloudFront::Distribution", ""))
          .contains(service.all("Route53::RecordSet").keySet());
    }
  }

  @Test
  void readersGoFirstAndTheMigrationsBeginLast() {
    Template service = Synthesis.of().template("Service");
    Function<String, String> waitsFor =
        id -> service.json().at("/Resources/" + id + "/DependsOn").toString();
    assertThat(waitsFor.apply(service.id("Lambda::Alias", "Clicks")))
        .contains(service.id("Lambda::Alias", "Insights"));
    for (String type : List.of("Events::Rule", "Lambda::EventSourceMapping")) {
      assertThat(waitsFor.apply(service.id(type, "Insights")))
          .contains(service.id("Lambda::Alias", "Shorten"));
    }
  }

  @Test
  void aVersionThatStillServesKeepsItsTableAndItsNetworkRights() {
    Synthesis synthesis =
        Synthesis.of("table=second", "previousTable=first", "cache=none", "keepNetworkRights=true");
    Template service = synthesis.template("Service");

    assertThat(synthesis.findings()).isEmpty();
    assertThat(service.named("IAM::Policy", "Redirect").toString())
        .contains(
            "table/second", "table/first", "table/linklet-prod", "ec2:DeleteNetworkInterface");
    assertThat(service.named("IAM::Policy", "Clicks").toString()).doesNotContain("ec2:");
    assertThat(service.all("EC2::VPC")).isEmpty();
  }

  @Test
  void lostLogLinesRaiseAnAlarm() {
    assertThat(Synthesis.of().template("Service").all("CloudWatch::Alarm").values())
        .extracting(alarm -> alarm.path("MetricName").asText())
        .contains("DeliveryErrors", "AsyncEventsDropped", "DestinationDeliveryFailures");
  }

  private static void assertKept(String id, JsonNode now, JsonNode then) {
    assertThat(now.path("Type")).as(id).isEqualTo(then.get("Type"));
    then.get("Properties")
        .forEachEntry(
            (name, value) ->
                assertThat(now.path("Properties").get(name))
                    .as("%s.%s", id, name)
                    .isEqualTo(value.isNull() ? null : value));
  }
}
