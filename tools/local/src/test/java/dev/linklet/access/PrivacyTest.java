package dev.linklet.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Instance;
import dev.linklet.rig.ServiceTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PrivacyTest extends ServiceTest {
  @Test
  void reuseFindsOnlyTheCallersOwnLink() throws Exception {
    restartWith("ANONYMOUS=true");
    List<Instance> callers = List.of(app, service.withKey("write"), app.as(null));
    List<String> codes = callers.stream().map(caller -> caller.link(URL, "reuse", true)).toList();
    assertThat(codes).doesNotHaveDuplicates();
    assertThat(
            callers.stream()
                .map(caller -> caller.create("url", URL, "reuse", true).expect(200).text("code")))
        .isEqualTo(codes);
    assertThat(
            callers.stream()
                .map(caller -> caller.send("GET", "/short?url=" + URL, null).text("shorturl")))
        .doesNotHaveDuplicates();
    assertThat(app.as(null).link(URL, "reuse", true, "title", "Mine")).isNotIn(codes);
  }

  @Test
  void reuseNeverGivesAScheduledLink() {
    String scheduled = app.link(URL, "reuse", true);
    app.api("PATCH", "/links/" + scheduled, "startsAt", "2030-06-02T00:00:00Z").expect(200);
    assertThat(app.link(URL, "reuse", true)).isNotEqualTo(scheduled);
  }

  @Test
  void aReportHidesATargetThatBecameASecretAlsoAfterADelete() {
    String code = app.link("https://private.example/file");
    String open = app.link(URL);
    Stream.of(code, open).forEach(app::visit);
    service.countClicks();
    Instance reader = service.withKey("read");
    app.api("PATCH", "/links/" + code, "maxVisits", 5).expect(200);
    assertThat(reader.api("GET", "/reports/daily").body())
        .doesNotContain("private", code)
        .contains("(hidden)");
    Stream.of(code, open).forEach(each -> app.api("DELETE", "/links/" + each).expect(204));
    assertThat(reader.api("GET", "/reports/daily?format=csv").body())
        .doesNotContain("private", code)
        .contains(URL);
    assertThat(app.api("GET", "/reports/daily").body()).contains("https://private.example/file");
  }
}
