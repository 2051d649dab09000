package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class MergeFileTest extends CampaignBrowserTest {
  @Test
  void itKeepsTheListsSeparatorAndByteOrderMark() throws IOException {
    makeLinks("\uFEFFPhone;Name\r\n+447700900001;Zoë Müller\r\n");
    List<String> merge = download("Download merge file");
    assertThat(merge.get(0)).isEqualTo("\uFEFFPhone;Name;shortUrl;error");
    assertThat(merge.get(1)).startsWith("+447700900001;Zoë Müller;" + address);
    assertThat(button("Download it unchanged")).hasCount(0);
  }

  @Test
  void guardedCellsAreCountedAndCanBeHadUnchanged() throws IOException {
    makeLinks("Phone,Handle,Token\n+1 555 010 0002 ext 12,@ada,-k3f9\n");
    assertThat(download("Download merge file").get(1))
        .startsWith("'+1 555 010 0002 ext 12,'@ada,'-k3f9,");
    assertThat(page.locator(".campaign-actions .warning"))
        .containsText("apostrophe before 3 cells");
    assertThat(download("Download it unchanged").get(1))
        .startsWith("+1 555 010 0002 ext 12,@ada,-k3f9," + address);
  }

  private void makeLinks(String list) {
    openForm();
    prepare(list, "https://shop.example/");
    button("Make the links").click();
  }
}
