package dev.linklet.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Service;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;

class CorsTest extends BrowserTest {
  private static final String CREATE =
      """
      ([address, key, slug]) => fetch(address + "/rest/v3/short-urls", {
        method: "POST",
        headers: {"X-Api-Key": key, "Content-Type": "application/json"},
        body: JSON.stringify({longUrl: "https://example.com/", customSlug: slug}),
      }).then(answer => answer.json()).then(link => link.shortCode, error => error.name)
      """;

  @Test
  void onlyAPageOnAListedOriginCanCreateALink() throws Exception {
    String origin = "http://" + URI.create(target).getAuthority();
    page.navigate(target);

    restartWith("BASE_URL=" + address, "CORS_ORIGINS=https://app.example");
    assertThat(createFromPage("unlisted")).isEqualTo("TypeError");
    assertThat(app.listed("")).isEmpty();

    restartWith("BASE_URL=" + address, "CORS_ORIGINS=https://app.example," + origin);
    assertThat(createFromPage("listed")).isEqualTo("listed");
    assertThat(app.listed("")).containsExactly("listed");

    assertThat(errors).anyMatch(error -> error.contains("blocked by CORS policy"));
    expectedErrors.add("CORS policy");
    expectedErrors.add("ERR_FAILED");
  }

  private Object createFromPage(String slug) {
    return page.evaluate(CREATE, List.of(address, Service.ADMIN_KEY, slug));
  }
}
