package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import dev.linklet.local.server.Checkout;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RecipientListTest extends CampaignBrowserTest {
  private static final String CLEAN = "Name,Phone,Token\nZoë,+441,a\nBo,+442,b\n";

  /** Gives the id and target of each recipient, or the error. */
  private static final String READ =
      """
      async ([text, url]) => {
        const { readRows, guessHeaderLine, sheetAt } = await import('/source/campaigns/sheet.js');
        const { readRecipients } = await import('/source/campaigns/recipients.js');
        const { urlTemplate } = await import('/source/campaigns/url-template.js');
        const { rows } = await readRows(new Blob([text]));
        const sheet = sheetAt(rows, guessHeaderLine(rows));
        const id = sheet.header.findIndex(name => name.trim() === 'Phone');
        return readRecipients(sheet, id < 0 ? null : id, urlTemplate(url, sheet.header))
          .map(row => row.error ?? row.id + ' ' + row.url).join('|');
      }\
      """;

  /**
   * The bundle hides its modules. These need no build, but for the toast, which they do not show.
   */
  @BeforeEach
  void serveSources() {
    page.route(
        Pattern.compile("/source/"),
        route -> {
          String file = route.request().url().replaceFirst(".*/source/", "console/src/");
          var reply = new Route.FulfillOptions().setContentType("text/javascript");
          route.fulfill(
              file.endsWith(".js")
                  ? reply.setPath(Checkout.resolve(file))
                  : reply.setBody("export const toast = null;"));
        });
  }

  @Test
  void listsAsPeopleSaveThemGiveTheCleanListsRecipients() {
    openForm();
    for (String list :
        List.of(
            CLEAN,
            "\uFEFF" + CLEAN.replace("\n", "\r\n"),
            CLEAN.replace("\n", "\r"),
            CLEAN.replace(',', ';').replace("Bo", "Lee, Bo, Jr"),
            CLEAN.replace(',', '\t'),
            CLEAN.replace(",", " , "),
            CLEAN.replace("\n", ",,\n"),
            CLEAN.replace("\n", "\n\n,,\n"),
            CLEAN.replace("Bo", "Name,Phone,Token\nBo"),
            CLEAN.replace("Bo", "\"Bo\n\"\"B\"\"\"").replace("+442", "'+442"),
            "sep=;\n" + CLEAN.replace(',', ';'),
            "Spring list\nExported 1 June, 12:00\n\n" + CLEAN,
            "Spring list;;\n;;\n" + CLEAN.replace(',', ';'),
            "Phone,Token,Note\n+441,a,\n+442,b,\n",
            "Phone,Token,\n+441,a,x\n+442,b,y\n",
            ",Phone,Token\n0,+441,a\n1,+442,b")) {
      assertThat(read(list, "x:{Token}")).as(list).isEqualTo("+441 x:a|+442 x:b");
    }
    assertThat(read("Page\nx:a,b\nx:c,d\nx:e\n", "{Page}")).isEqualTo("1 x:a,b|2 x:c,d|3 x:e");
    assertThat(read("Name,Phone\n\"A\nB\",1\n\nC,1\n", "x:")).contains("line 2 and line 5");
    assertThat(read(CLEAN + "Cy,+443", "x:{Token}"))
        .endsWith("Token is missing, because the row ends before it");
    assertThat(read("Name, Phone\nA, \"1\"\n", "x:")).contains("space before its opening quote");
  }

  @Test
  void aFileThatCannotBeReadIsExplained() {
    openForm();
    Locator error = page.locator(".error:not(:empty)");
    upload(CLEAN.getBytes(ISO_8859_1));
    assertThat(error).containsText("save it as CSV UTF-8");
    upload(CLEAN.replace("Bo", "\"Bo"));
    assertThat(error).containsText("Line 3 has a quote that is never closed");

    upload("Name,Phone\n");
    assertThat(error).containsText("a line for each recipient");
    upload(CLEAN.getBytes(UTF_16));
    assertThat(page.locator(".preview")).containsText("Zoë");
    upload("\uFEFFid\tname\nl:1\tLéa\n".getBytes(UTF_16LE));
    assertThat(page.locator(".preview")).containsText("Léa");
    assertThat(error).hasCount(0);
  }

  @Test
  void aListWithoutColumnNamesIsRefused() {
    openForm();
    for (String list :
        List.of(
            "Zoë,+447700900001\nBo,+447700900002\n", "ada@example.com,Ada\nbo@example.com,Bo")) {
      assertThatThrownBy(() -> read(list, "x:"))
          .hasMessageContaining("Line 1 looks like a recipient. Add a line of column names");
    }
    assertThat(read("Phone,2030-06-01\n+447700900001,+447700900002\n", "x:"))
        .isEqualTo("+447700900001 x:");
  }

  @Test
  void aTitleAsWideAsTheTableIsNotTakenForTheColumnNames() {
    openForm();
    upload("Spring list,exported 2026-03-04\nPhone,Name\n+447700900001,Ada\n");
    assertThat(field("Column names"))
        .hasAccessibleDescription(Pattern.compile("Line 1 .Spring list.* or line 2 .Phone, Name"));
    field("Column names").fill("2");
    assertThat(page.locator(".heading")).containsText("1 recipient");
  }

  @Test
  void aLineOfTotalsIsPointedOut() {
    openForm();
    prepare("Phone,Name,Amount\n+447700900001,Ada,10\nTotal,,10\n", "https://shop.example/");
    assertThat(page.locator(".warning:not(:empty)"))
        .containsText("Line 3 may not be a recipient: its Phone is Total.");
  }

  @Test
  void anEmptyCellIsItsRowsErrorUnlessTheTargetAllowsIt() {
    openForm();
    String list = "Phone,Token,Paid?\n1,a,\n2, ,y\n";
    assertThat(read(list, "x:{Token}"))
        .isEqualTo("1 x:a|Token is empty; fill it in, or write {Token?} to allow that");
    assertThat(read(list, "x:{Token?}")).isEqualTo("1 x:a|2 x:");
    assertThat(read(list, "x:{Token?}/{Token}")).contains("|Token is empty");
    assertThat(read(list, "x:{Paid?}")).startsWith("Paid? is empty").endsWith("|2 x:y");
    assertThat(read(list, "x:{Paid??}")).isEqualTo("1 x:|2 x:y");
  }

  @Test
  void idsThatLookTheSameAreTheSame() {
    openForm();
    assertThat(read("Phone\n+441\n\u202a+441\u202c\n\u202a+442\u202c\n+443\u200b\n", "x:{Phone}"))
        .matches("\\+441 x:%2B441\\|.*line 2 and line 3.*\\|\\+442 x:%2B442\\|\\+443 x:%2B443");
    assertThat(read("Phone\nZo\u00eb\nZoe\u0308\n", "x:")).contains("line 2 and line 3");
  }

  @Test
  void anExponentIsRefusedOnlyWhereDigitsWereLost() {
    openForm();
    assertThat(read("Phone,Sum\n1,3.40075E+03\n2,3.4E+03\n", "x:{Sum}"))
        .startsWith("1 x:3.40075E%2B03|Sum is 3.4E+03, a number that a spreadsheet has shortened");
  }

  @Test
  void theLineOfTheColumnNamesCanBeCorrected() {
    openForm();
    upload("Spring list\nPhone #\n1\n2\n");
    assertThat(page.getByText("3 recipients")).isVisible();
    field("Column names").fill("2");
    assertThat(page.locator(".preview th")).hasText(new String[] {"Line", "Phone #"});
    assertThat(page.getByText("Skipped 1 line above the column names.")).isVisible();
  }

  private String read(String list, String template) {
    return (String) page.evaluate(READ, List.of(list, template));
  }
}
