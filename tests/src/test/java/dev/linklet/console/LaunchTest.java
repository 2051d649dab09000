package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import dev.linklet.rig.Instance;
import dev.linklet.rig.QrCodes;
import dev.linklet.rig.Service;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** One launch on every channel, with no script. */
class LaunchTest extends BrowserTest {
  @Test
  void aLaunchGetsALinkForEachChannelACardAnAppAndAPosterAndIsCountedByChannel() throws Exception {
    var look = new ViewCheck(page);
    signIn(Service.ADMIN_KEY, "/channels");
    List<String> channels = List.of("newsletter", "podcast", "poster");
    for (int n = 1; n <= channels.size(); n++) {
      field("Channel " + n).fill(channels.get(n - 1));
      field("Medium " + n).fill(List.of("email", "audio", "print").get(n - 1));
    }
    button("Save channels").click();
    assertThat(page.locator(".toast")).hasText("Saved");
    field("Logo")
        .setInputFiles(new FilePayload("logo.png", "image/png", QrCodes.logo(new Random(1))));
    button("Save logo").click();
    look.check("channels", "img.logo");

    named(AriaRole.LINK, "Domains").click();
    field("Home page").fill(target);
    field("iOS").fill("{\"applinks\": {}}");
    look.check("domains", "textarea");
    button("Save").click();
    page.waitForCondition(() -> app.api("GET", "/domains/127.0.0.1").body().contains("applinks"));

    named(AriaRole.LINK, "Links").click();
    field("Long URL").fill(target);
    page.getByText("More options").click();
    field("Custom code").fill("launch");
    field("Campaign").fill("launch");
    page.getByText("Channels and UTM").click();
    channels.forEach(channel -> field(channel).check());
    page.getByText("Social card").click();
    field("Card title").fill("Meet <Linklet>");
    assertThat(page.locator(".card-preview")).containsText("Meet <Linklet>");
    look.check("launch", ".card-preview");
    button("Shorten").click();
    assertThat(page.locator(".short-url")).hasCount(3);
    assertThat(app.visit("launch-podcast", "user-agent", "Twitterbot/1.0").body())
        .contains("Meet &lt;Linklet&gt;");

    button("Design the QR code of launch-poster").click();
    assertThat(page.locator("dialog")).containsText("stops working");
    button("Make it permanent").click();
    assertThat(page.locator("dialog")).not().containsText("stops working");
    field("Colour").fill("#eeee00");
    assertThat(page.locator("dialog")).containsText("would not scan");
    expectFailedRequests(400);
    field("Colour").fill("#1a2b6c");
    field("Put the logo").check();
    look.check("qr-designer", "dialog img");
    String scanned =
        QrCodes.decode(
            Files.readAllBytes(page.waitForDownload(() -> button("Download").click()).path()));
    assertThat(scanned).isEqualTo(address + "/launch-poster?lk=qr");
    assertThat(app.api("GET", "/links/launch-poster").text("type")).isEqualTo("permanent");

    assertThat(app.visit(code(scanned), "user-agent", Instance.BROWSER).location())
        .isEqualTo(target + "&utm_source=poster&utm_medium=print&utm_campaign=launch");
    app.visit("launch-newsletter", "user-agent", Instance.BROWSER);
    service.countClicks();
    page.navigate(address + "/console#/insights");
    assertThat(
            page.locator(".breakdown").filter(new Locator.FilterOptions().setHasText("Channels")))
        .containsText(Pattern.compile("newsletter.*poster|poster.*newsletter"));
    page.getByText("Triggers").click();
    assertThat(page.locator("main")).containsText("QR scans");
  }
}
