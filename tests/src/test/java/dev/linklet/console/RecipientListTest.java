package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import dev.linklet.cli.sheet.workbook.WorkbookFile;
import dev.linklet.local.server.Checkout;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** How the form takes a file. What the reader makes of one is tested beside it. */
class RecipientListTest extends CampaignBrowserTest {
  private static final String CLEAN = "Name,Phone,Token\nZoë,+441,a\nBo,+442,b\n";

  @Test
  void aFileThatCannotBeReadIsExplainedAndItsEncodingCanBeChosen() {
    openForm();
    Locator problem = page.locator(".list-problem");

    upload(CLEAN.replace("Bo", "\"Bo"));
    assertThat(problem).containsText("Line 3 has a quote that is never closed");
    upload(CLEAN.getBytes(ISO_8859_1));
    assertThat(problem).containsText("Choose its encoding");
    field("Encoding").selectOption("windows-1252");
    assertThat(page.locator(".preview")).containsText("Zoë");
    assertThat(problem).isEmpty();
  }

  @Test
  void aHeaderThatIsNotClearIsNamedByItsLine() {
    openForm();
    upload("Liste,März\nHandy,Vorname\n+441,Ada\n");
    assertThat(page.locator(".list-problem")).containsText("No line is clearly the header");

    field("Column names").fill("2");

    assertThat(page.locator(".preview th")).hasText(new String[] {"Line", "Handy", "Vorname"});
    assertThat(page.getByText("Skipped 1 line above the column names.")).isVisible();
  }

  @Test
  void aWorkbooksSheetIsChosenAndItsMergeFileIsAWorkbook() throws IOException {
    openForm();
    field("Recipient list")
        .setInputFiles(Checkout.resolve("tools/cli/src/test/resources/lists/two-sheets.xlsx"));
    assertThat(page.locator(".list-problem")).containsText("Choose one of the workbook's sheets");
    field("Sheet").selectOption("People");
    field("Recipient's id").selectOption("Phone");
    field("Target URL").fill(TEMPLATE);
    button("Make the links").click();

    Download merge = page.waitForDownload(button("Download merge file")::click);

    assertThat(merge.suggestedFilename()).isEqualTo("spring-merge.xlsx");
    assertThat(new WorkbookFile(merge.path(), null).sample())
        .hasSize(3)
        .startsWith("Name\tPhone\tToken\tshortUrl\terror")
        .endsWith("Bo\t007\tb\t" + address + "/" + app.listed("externalId=007").get(0));
  }
}
