package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.ColorScheme;
import dev.linklet.rig.Service;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class WebhookViewTest extends BrowserTest {
  @Test
  void aWebhookIsAddedTestedAndDeleted() throws IOException {
    signIn(Service.ADMIN_KEY);
    page.navigate(address + "/console#/webhooks");
    field("Receiver's URL").fill("https://shop.example/hooks");
    button("Add webhook").click();
    assertThat(page.locator(".result code")).containsText("whsec_");
    button("Send a test").click();
    assertThat(page.locator(".deliveries")).containsText("webhook.testpending");
    new ViewCheck(page, 390, ColorScheme.DARK).check("webhooks", ".deliveries");
    button("Delete").click();
    button("Delete webhook").click();
    assertThat(page.getByText("No webhooks yet")).isVisible();
  }
}
