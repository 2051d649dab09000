package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import dev.linklet.contract.stats.ReportResponse;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Service;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class NumbersTest extends BrowserTest {
  /** Keeps the labels that were last drawn on a canvas. */
  private static final String RECORD_LABELS =
      """
      const canvas = CanvasRenderingContext2D.prototype;
      canvas.clearRect = () => { window.labels = []; };
      canvas.fillText = function (text, x, y) {
        const size = this.measureText(text);
        labels.push({text, y, left: x - size.actualBoundingBoxLeft, right: x + size.actualBoundingBoxRight});
      };
      """;

  /** Gives each label with whether it is whole and clear of the others. */
  private static final String CHART_LABELS =
      """
      async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        const width = document.querySelector('.chart').clientWidth;
        const touch = (a, b) => a !== b && a.y === b.y && a.left < b.right + 4 && b.left < a.right + 4;
        const fits = a => a.left >= 0 && a.right <= width && !labels.some(b => touch(a, b));
        return labels.map(label => fits(label) ? label.text : 'unreadable ' + label.text).join('|');
      }
      """;

  @Test
  void theRowOfADeletedLinkDoesNotOpenItsSuccessor() {
    app.link(target + "first", "code", "sale");
    app.visit("sale");
    service.countClicks();
    app.api("DELETE", "/links/sale");
    openReport();
    assertThat(page.locator(".figure").first()).hasText("1Click");
    page.locator("table a").click();
    assertThat(page.locator(".summary .badge.deleted")).isVisible();
    expectFailedRequests(404);

    app.link(target + "second", "code", "sale");
    page.reload();
    assertThat(page.locator("h1")).hasText("This link was deleted");
    page.getByText("Open the other link").click();
    assertThat(page.locator(".target")).hasText(target + "second");
  }

  @Test
  void theReportPromisesOnlyTheRowsThatTheCsvHas() {
    List<ReportResponse.ReportLink> rows =
        Collections.nCopies(
            101, new ReportResponse.ReportLink("a", target, 1, new UUID(0, 1), null));
    String report =
        Instance.object(
                "created", 0, "clicks", 108, "links", rows, "domains", List.of(), "omittedLinks", 7)
            .toString();
    page.route(
        Pattern.compile("reports/daily"),
        route -> route.fulfill(new Route.FulfillOptions().setBody(report)));
    openReport();
    assertThat(page.locator("section .small"))
        .hasText(
            new String[] {
              "The CSV has 1 more row.",
              "The totals include 7 more links that neither this page nor the CSV has room for."
            });
  }

  @Test
  void aZoneThatTheServiceDoesNotKnowFallsBackToUtc() {
    page.addInitScript(
        """
        Intl.DateTimeFormat = new Proxy(Intl.DateTimeFormat,
          {apply: () => ({resolvedOptions: () => ({timeZone: 'Etc/Unknown'})})})\
        """);
    app.link(target, "code", "sale");
    app.visit("sale");
    service.countClicks();
    openReport();
    Locator note = page.getByText("Days are in UTC, because the service does not know");
    assertThat(note).containsText("Etc/Unknown");
    assertThat(page.locator(".figure")).hasText(new String[] {"1Click", "1Link made"});
    assertThat(page.waitForDownload(button("Download CSV")::click).path())
        .content()
        .contains(address + "/sale");

    page.locator("table a").click();
    assertThat(page.locator(".figure").first()).hasText("1Click in this range");
    assertThat(note).isVisible();
    expectFailedRequests(400);
  }

  @Test
  void theChartsLabelsAreWholeApartAndDistinct() {
    page.addInitScript(RECORD_LABELS);
    page.route(
        Pattern.compile("/api/v1/insights"),
        route -> {
          APIResponse response = route.fetch();
          route.fulfill(
              new Route.FulfillOptions()
                  .setResponse(response)
                  .setBody(
                      response.text().replace(":30\",\"clicks\":0", ":30\",\"clicks\":1234567")));
        });
    signIn(Service.ADMIN_KEY, "/insights?from=2029-06-01");
    for (int width : List.of(390, 1280)) {
      page.setViewportSize(width, 800);
      for (int days : List.of(1, 2, 7, 30, 366)) {
        LocalDate last = LocalDate.of(2029, 6, 1).plusDays(days - 1);
        field("To$").fill(last.toString());
        assertThat(page.locator(".chart"))
            .hasAccessibleName(Pattern.compile(last + ": 1,234,567 clicks$"));
        assertThat(Pattern.compile("\\|").splitAsStream((String) page.evaluate(CHART_LABELS)))
            .as("%s days at %s", days, width)
            .contains("1,000,000", days == 366 ? "1 Jun 2029" : "1 Jun")
            .doesNotHaveDuplicates()
            .noneMatch(label -> label.startsWith("unreadable"));
      }
    }
  }

  private void openReport() {
    signIn(Service.ADMIN_KEY);
    page.getByText("Daily report").click();
  }
}
