package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Service;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class SearchingTest extends BrowserTest {
  @Test
  void theListSortsAndCountsAndKeepsItsOrderInTheAddress() {
    app.link(target, "code", "quiet", "title", "Müller one");
    service.clock.advance(Duration.ofSeconds(1));
    app.link(target, "code", "busy", "title", "Müller two", "clicks", 9);
    service.clock.advance(Duration.ofSeconds(1));
    app.link(target, "code", "other", "title", "Other", "clicks", 3);
    service.countClicks();
    signIn(Service.ADMIN_KEY);
    Locator titles = page.locator(".links .title");

    button("Sort by clicks").click();
    assertThat(titles).hasText(new String[] {"Müller two", "Other", "Müller one"});
    button("Sort by clicks, descending").click();
    field("Search").fill("muller");
    assertThat(page.locator(".total")).hasText("2 links");
    page.reload();

    assertThat(titles).hasText(new String[] {"Müller one", "Müller two"});
    assertThat(button("Sort by clicks, ascending")).isVisible();
  }

  @Test
  void aChangeToAllThatMatchReachesExactlyTheSearchsHits() {
    Instance mailer =
        app.as(app.api("POST", "/keys", "name", "Mailer", "scope", "write").text("key"));
    mailer.links(25, n -> Map.of("url", target, "tags", List.of("Frühling")));
    String kept = app.link(target, "title", "Frühling");
    service.countClicks();
    signIn(Service.ADMIN_KEY);

    field("Search").fill("fruhling");
    assertThat(page.locator(".total")).hasText("26 links");
    page.getByText("More filters").click();
    field("Owned by").fill("mailer");
    button("Select all 25 that match").click();
    button("Delete selected").click();
    button("Delete 25 links").click();

    assertThat(page.locator("main")).containsText("Deleted 25 links.");
    assertThat(page.getByText("No links match")).isVisible();
    assertThat(app.listed("")).containsExactly(kept);
  }

  @Test
  void aKeyCanBeAUuid() {
    signIn(Service.ADMIN_KEY, "/keys");
    field("Name").fill("Extension");
    field("Format").selectOption("uuid");
    button("Create key").click();

    assertThat(page.locator("main"))
        .containsText(Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"));
  }
}
