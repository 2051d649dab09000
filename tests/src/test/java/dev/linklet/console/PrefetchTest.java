package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.local.gateway.Gateway;
import dev.linklet.platform.http.Response;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class PrefetchTest extends BrowserTest {
  private static final String ARTICLE =
      """
      <link rel="icon" href="data:,">
      <script type="speculationrules">{"prefetch": [{"urls": ["%1$s"]}]}</script>
      <a href="%1$s">Read on</a>
      """;

  @Test
  void aLinkThatChromiumPrefetchesCountsOneClickWhenThePersonFollowsIt() throws Exception {
    String code = app.link(target);
    var prefetches = new AtomicInteger();
    try (var front = new Gateway(0)) {
      front.serve(
          event -> {
            var request = event.toRequest();
            if (request.path().equals("/article")) {
              return Response.of(200, "text/html", ARTICLE.formatted("/" + code)).toEvent(request);
            }
            var answer = app.functions().apply(event);
            if (request.header("sec-purpose").contains("prefetch")) {
              prefetches.incrementAndGet();
            }
            return answer;
          });
      expectedErrors.add("Foreign request " + front.url());
      page.navigate(front.url() + "/article");
      page.waitForCondition(() -> prefetches.get() == 1);
      page.getByText("Read on").click();
      assertThat(page).hasURL(target);
    }
    service.countClicks();
    assertThat(app.api("GET", "/links/" + code).json().path("clicks").asInt()).isEqualTo(1);
  }
}
