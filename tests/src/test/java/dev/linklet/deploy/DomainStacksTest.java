package dev.linklet.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Request;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Shell;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DomainStacksTest {
  private static final String DOMAIN =
      "domain=s.example.com certificateArn=arn:aws:acm:us-east-1:111122223333:certificate/a";
  private static final String SEVERAL =
      DOMAIN
          + " cache=none hostedZoneId=Z1 hostedZoneName=example.com"
          + " domains=Go.example.com,s.example.com,notexample.com";

  @Test
  void allDomainsShareOneDistribution() {
    assertThat(synth(SEVERAL).findings()).isEmpty();
    assertThat(service().one("CloudFront::Distribution").findValue("Aliases"))
        .extracting(JsonNode::asText)
        .containsExactly("s.example.com", "go.example.com", "notexample.com");
    assertThat(service().all("Lambda::Function").values())
        .allMatch(function -> function.findValue("LINKLET_DOMAINS") != null);
  }

  @Test
  void hostsInTheZoneGetRecordsAndTheRestAreNamed() {
    assertThat(service().all("Route53::RecordSet").values())
        .extracting(record -> record.get("Name").asText() + record.get("Type").asText())
        .containsExactlyInAnyOrder(
            "s.example.com.A", "s.example.com.AAAA", "go.example.com.A", "go.example.com.AAAA");
    assertThat(service().json().at("/Outputs/HostsWithoutDns/Value").asText())
        .isEqualTo("notexample.com");
  }

  @Test
  void aDomainCanAnswerAtWwwTooWhichIsNoDomainOfItsOwn() {
    Template service = synth(SEVERAL + " www=go.example.com").template("Service");
    JsonNode variables = service.named("Lambda::Function", "Shorten").at("/Environment/Variables");

    assertThat(service.one("CloudFront::Distribution").findValue("Aliases").toString())
        .contains("www.go.example.com");
    assertThat(variables.get("LINKLET_OTHER_URLS").toString())
        .contains("https://www.go.example.com");
    assertThat(variables.get("LINKLET_DOMAINS").asText()).doesNotContain("www");
  }

  @Test
  void theDefaultDomainsRecordsKeepTheirLogicalIds() {
    assertThat(service().all("Route53::RecordSet"))
        .containsKeys("DomainIpv44474578A", "DomainIpv6C43547C1");
  }

  @Test
  void theViewersHostReplacesWhatTheViewerSent() throws Exception {
    JsonNode association =
        service().one("CloudFront::Distribution").findValue("FunctionAssociations").get(0);
    assertThat(association.get("EventType").asText()).isEqualTo("viewer-request");
    String id = association.at("/FunctionARN/Fn::GetAtt/0").asText();
    String script =
        service().all("CloudFront::Function").get(id).get("FunctionCode").asText()
            + """
            const sent = {value: 'a.example', multiValue: [{value: 'a.example'}, {value: 'b.example'}]};
            const headers = {host: {value: 'go.example.com'}, 'x-linklet-host': sent};
                        const cookies = {session: {value: 'of the parent domain'}, linklet_session: {value: 'ours'}};
            console.log(JSON.stringify(['/promo', '/api/v1/me'].map(uri => handler({request: {uri, headers, cookies}}))));
            """;
    JsonNode requests =
        Reply.parse(Shell.run(Map.of(), "node", "-e", script).expectSuccess().output());
    JsonNode request = requests.get(0);
    assertThat(request.get("cookies")).isEmpty();
    assertThat(requests.at("/1/cookies").fieldNames())
        .toIterable()
        .containsExactly("linklet_session");
    assertThat(request.get("headers").get(Request.VIEWER_HOST_HEADER))
        .isEqualTo(Instance.object("value", "go.example.com"));
  }

  @ParameterizedTest
  @CsvSource({
    "domains=go.example.com, set domain to the default host",
    DOMAIN + " domains=localhost, localhost",
    DOMAIN + " www=example.org, only the hosts in domain",
    DOMAIN + " domains=https://go.example.com, no scheme",
    DOMAIN + " hostedZoneName=example.com, needs hostedZoneId",
    DOMAIN + " hostedZoneId=Z1 hostedZoneName=example.org, the zone that holds domain"
  })
  void aBadValueStopsTheSynthesisAndIsNamed(String context, String message) {
    assertThatThrownBy(() -> synth(context))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(message);
  }

  private static Template service() {
    return synth(SEVERAL).template("Service");
  }

  private static Synthesis synth(String context) {
    return Synthesis.of(context.split(" ", -1));
  }
}
