package dev.linklet.campaigns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Instance;
import dev.linklet.rig.ServiceTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CampaignDeleteTest extends ServiceTest {
  @Test
  void onlyItsOwnerAnEditorOrAnAdminDeletesACampaign() {
    Instance owner = service.withKey("write");
    Instance colleague = service.withKey("write");
    for (Instance deleter : List.of(owner, service.withKey("editor"), app)) {
      emptyCampaign(owner, "spring");
      assertThat(colleague.api("GET", "/campaigns/spring").text("owner"))
          .isEqualTo(owner.api("GET", "/me").json().at("/key/id").asText());
      colleague.api("DELETE", "/campaigns/spring").expect(403);
      deleter.api("DELETE", "/campaigns/spring").expect(204);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aRestoredLinkBringsItsCampaignBackOrJoinsTheNewOne(int newLinks) {
    String code = emptyCampaign(app, "spring");
    service.countClicks();
    service.log.clear();
    app.api("DELETE", "/campaigns/spring").expect(204);
    app.links(newLinks, _n -> Map.of("url", URL, "campaign", "spring"));
    app.api("POST", "/links/" + code + "/restore").expect(200);
    app.visit(code).expect(302);
    service.countClicks();

    assertThat(app.api("GET", "/campaigns").body()).contains("spring");
    assertThat(app.listed("campaign=spring")).contains(code);
    assertThat(app.api("GET", "/campaigns/spring").body())
        .contains("\"links\":" + (newLinks + 1), "\"clicks\":1");
  }

  private static String emptyCampaign(Instance owner, String name) {
    String code = owner.link(URL, "campaign", name);
    owner.api("DELETE", "/links/" + code).expect(204);
    return code;
  }
}
