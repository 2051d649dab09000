package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.ColorScheme;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A bulk change reaches no further than the user meant, and says where it falls short. */
class BulkSelectionTest extends BrowserTest {
  @Test
  void aFilterOfSpacesDeletesNothingAndAnEmptyOneIsNotSent() {
    app.link(target, "code", "ada", "campaign", "spring", "externalId", "1");
    app.link(target, "code", "other");
    signIn(Service.ADMIN_KEY);
    page.navigate(address + "/console#/?campaign=spring&q=&externalId=%20");
    button("Select all that match").click();
    button("Delete selected").click();
    assertThat(page.locator(".toast")).containsText("A filter holds only spaces");
    assertThat(page.locator("dialog")).hasCount(0);

    page.navigate(address + "/console#/?campaign=spring&q=&externalId=");
    assertThat(field("With external ID")).hasValue("");
    button("Select all that match").click();
    button("Delete selected").click();
    assertThat(page.locator("dialog")).containsText("Filter: campaign “spring”.");
    assertThat(page.locator("dialog")).not().containsText("out of this key's reach");
    assertThat(page.waitForRequest("**/bulk", button("Delete 1 link")::click).postData())
        .contains("\"filter\":{\"campaign\":\"spring\"}");
  }

  @Test
  void anEditorIsToldThatOtherKeysSecretLinksStay() {
    app.link(target, "code", "open", "campaign", "spring");
    app.link(target, "code", "secret", "campaign", "spring", "type", "once");
    signIn(service.withKey("editor").key());
    page.navigate(address + "/console#/?campaign=spring");
    button("Select all that match").click();
    assertThat(button("Erase selected")).hasCount(0);
    button("Delete selected").click();
    assertThat(page.locator("dialog")).containsText("out of this key's reach");
    button("Delete 1 link").click();
    assertThat(page.locator("main .card:has-text('Deleted 1 link.')"))
        .containsText("out of this key's reach");
    app.api("GET", "/links/secret").expect(200);
  }

  @Test
  void aPickedLinkThatHasGoneOrIsOutOfReachIsNamed() {
    Stream.of("free", "gone", "hidden").forEach(code -> app.link(target, "code", code));
    signIn(service.withKey("editor").key());
    field("Select hidden").waitFor();
    field("Select shown").check();
    app.api("DELETE", "/links/gone").expect(204);
    app.api("PATCH", "/links/hidden", "password", "p").expect(200);
    button("Renew selected").click();
    field("Lifetime from now").selectOption("31536000");
    button("Continue").click();
    button("Renew 1 link").click();
    assertThat(page.locator("main")).containsText("Renewed 1 link.2 links failed:");
    assertThat(page.locator("main .failures a").allTextContents())
        .containsExactlyInAnyOrder("/gone", "/hidden");
    Stream.of(403, 404).forEach(this::expectFailedRequests);
  }

  @Test
  void anAdminErasesOnePersonsLinksDeletedOnesIncluded() throws IOException {
    app.link(target, "code", "live", "campaign", "spring", "externalId", "ada");
    app.link(target, "code", "deleted", "campaign", "summer", "externalId", "ada");
    app.link(target, "code", "other", "campaign", "spring", "externalId", "bo");
    app.api("DELETE", "/links/deleted").expect(204);
    signIn(Service.ADMIN_KEY);
    page.navigate(address + "/console#/?externalId=ada");
    button("Select all that match").click();
    button("Erase selected").click();
    new ViewCheck(page, 390, ColorScheme.LIGHT).check("erase", "text=This cannot be undone");
    app.api("GET", "/links/deleted/history").expect(200);
    button("Erase 2 links").click();
    assertThat(page.getByText("Erased 2 links.")).isVisible();
    app.api("GET", "/links/live/history").expect(404);
    app.api("GET", "/links/deleted/history").expect(404);

    app.api("DELETE", "/links/other").expect(204);
    page.navigate(address + "/console#/?status=deleted");
    field("Select other").check();
    button("Erase selected").click();
    button("Erase 1 link").click();
    assertThat(page.getByText("Erased 1 link.")).isVisible();
    app.api("GET", "/links/other/history").expect(404);
  }
}
