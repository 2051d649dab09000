package dev.linklet.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.options.FilePayload;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** The steps that the tests of campaigns share. */
abstract class CampaignBrowserTest extends BrowserTest {
  static final String TEMPLATE = "https://shop.example/sale?t={Token}";

  void openForm() {
    signIn(Service.ADMIN_KEY);
    page.navigate(address + "/console#/new-campaign");
    field("Name").fill("spring");
  }

  void upload(String text) {
    upload(text.getBytes(UTF_8));
  }

  void upload(byte[] bytes) {
    field("Recipient list").setInputFiles(new FilePayload("people.csv", "text/csv", bytes));
  }

  /** Fills in the form for a list that has the column Phone. */
  void prepare(String list, String template) {
    upload(list);
    field("Recipient's id").selectOption("Phone");
    field("Target URL").fill(template);
  }

  List<String> download(String button) throws IOException {
    return Files.readAllLines(page.waitForDownload(button(button)::click).path());
  }

  String member(String id, String url, String code) {
    return app.link(url, "campaign", "spring", "externalId", id, "code", code);
  }
}
