package dev.linklet.visits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.platform.http.Problems;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisitorPagesTest extends ServiceTest {
  @Test
  void eachStateHasItsPageAndItsProblem() {
    Instant start = service.clock.instant().plus(Duration.ofDays(3));
    String scheduled = app.link(URL, "startsAt", start.toString());
    String expired =
        app.link(URL, "expiresAt", service.clock.instant().plusSeconds(3600).toString());
    String used = app.link(URL, "type", "once");
    app.visit(used).expect(302);
    service.clock.advance(Duration.ofHours(2));

    assertState(scheduled, 404, "This link is not open yet", "does not start until " + start);
    assertState(expired, 410, "This link has expired", "has expired");
    assertState(used, 410, "This link is no longer available", "already been used");
    assertState("missing", 404, "Link not found", "no link at this address");
    assertThat(page(scheduled, "en").body()).contains("<time datetime=\"" + start, "UTC</time>");
  }

  @ParameterizedTest
  @CsvSource({
    "'nl,en;q=0.5,de-AT;q=0.8',de,Link nicht gefunden",
    "ja,ja,リンクが見つかりません",
    "zh-Hans-CN,zh,找不到链接",
    "nl,en,Link not found",
    ";;q=,en,Link not found"
  })
  void aPageFollowsAcceptLanguage(String header, String language, String title) {
    Reply page = page("missing", header);
    assertThat(page.body()).contains("<html lang=\"" + language + "\">", "<h1>" + title + "</h1>");
    assertThat(page.headers())
        .containsEntry("Content-Language", language)
        .containsEntry("Vary", "Accept, Accept-Language");
  }

  @Test
  void formsAreTranslatedAndARedirectIsNot() {
    assertThat(page(app.link(URL, "passwordHash", SESAME_HASH), "de").body())
        .contains("<label>Passwort ", "Link öffnen");
    assertThat(page(app.link(URL), "de").expect(302).headers())
        .containsOnlyKeys("Location", "Cache-Control");
  }

  @Test
  void theButtonPageIsSmallExplainsItselfAndIsTheSameForEveryLink() {
    List<String> pages =
        Stream.of(
                app.link(URL, "confirm", true, "type", "once", "title", "Payslip"),
                app.link(URL + 2, "confirm", true, "maxVisits", 3),
                app.link("https://other.example/", "confirm", true))
            .map(code -> page(code, "en").expect(200).body())
            .map(html -> html.replaceFirst("name=\"visit\" value=\"\\w+\"", ""))
            .toList();
    assertThat(pages).containsOnly(pages.get(0));
    assertThat(pages.get(0))
        .hasSizeLessThan(5000)
        .containsOnlyOnce("<button")
        .contains("keeps them from opening yours", "Some links work only once")
        .doesNotContain("<script", "http:", "https:", "url(");
  }

  @Test
  void theBrandAndTheSupportUrlStayText() throws Exception {
    assertThat(page("missing", "en").body()).doesNotContain("<header", "<footer");
    restartWith("BRAND_NAME=Bäcker <b> & {title} $1", "SUPPORT_URL=https://example.com/?a&copy");
    assertThat(page("missing", "en").body())
        .contains(">Bäcker &lt;b&gt; &amp; {title} $1<", "href=\"https://example.com/?a&amp;copy\"")
        .doesNotContain("<script");
  }

  private void assertState(String code, int status, String title, String detail) {
    assertThat(page(code, "en").expect(status).body())
        .contains("<h1>" + title + "</h1>")
        .doesNotContain(URL);
    Reply problem = app.send("GET", "/" + code, "", "accept-language", "de").expect(status);
    assertThat(problem.text("detail")).contains(detail);
    Reply head = app.send("HEAD", "/" + code, "").expect(status);
    assertThat(head.headers()).containsEntry("Content-Type", Problems.CONTENT_TYPE);
    assertThat(head.body()).isEmpty();
  }

  private Reply page(String code, String languages) {
    return app.visit(code, "accept", "text/html", "accept-language", languages);
  }
}
