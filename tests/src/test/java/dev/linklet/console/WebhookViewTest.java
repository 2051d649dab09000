package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.ColorScheme;
import dev.linklet.rig.Service;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class WebhookViewTest extends BrowserTest {
  @Test
  void aWebhookIsAddedTestedPausedRotatedAndDeleted() throws IOException {
    signIn(Service.ADMIN_KEY);
    page.navigate(address + "/console#/webhooks");
    field("Receiver's URL").fill("https://shop.example/hooks");
    button("Add webhook").click();
    assertThat(page.locator(".result code")).containsText("whsec_");
    button("Send a test").click();
    assertThat(page.locator(".deliveries")).containsText("webhook.testpending");
    new ViewCheck(page, 390, ColorScheme.DARK).check("webhooks", ".deliveries");
    button("Pause").click();
    assertThat(page.locator("main")).containsText("Paused since");
    button("Resume").click();
    assertThat(page.locator("main")).not().containsText("Paused since");
    button("Resend all that failed").click();
    assertThat(page.locator(".toast")).hasText("0 deliveries queued");
    button("Rotate secret").click();
    field("The old secret").selectOption("1s");
    button("Rotate").click();
    assertThat(page.locator("dialog code")).containsText("whsec_");
    button("Done").click();
    button("Delete").click();
    button("Delete webhook").click();
    assertThat(page.getByText("No webhooks yet")).isVisible();
  }
}
