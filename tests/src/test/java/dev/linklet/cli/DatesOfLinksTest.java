package dev.linklet.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DatesOfLinksTest extends CliTest {
  @Test
  void anImportedDateCoversItsWholeDay() throws IOException {
    cli("import", file("code,url,valid since,valid until\nday," + URL + ",2031-01-31,2031-01-31"))
        .expect(0);
    assertThat(times("startsAt")).containsExactly("2031-01-31T00:00:00Z");
    assertThat(times("expiresAt")).containsExactly("2031-02-01T00:00:00Z");
  }

  @Test
  void anImportsZoneHoldsWhereACellNamesNone() throws IOException {
    cli(
            "import",
            expiring("30.03.2031", "2031-01-31 09:00", "2031-01-31 09:00Z"),
            "--tz",
            "Europe/Berlin")
        .expect(0);
    assertThat(times("expiresAt"))
        .containsExactlyInAnyOrder(
            "2031-03-30T22:00:00Z", "2031-01-31T08:00:00Z", "2031-01-31T09:00:00Z");
  }

  @Test
  void flagsTakeDatesInTheSameWay() throws IOException {
    cli("shorten", URL, "--code=day", "--starts-at=2031-01-31", "--expires-at=2031-01-31")
        .expect(0);
    assertThat(times("startsAt")).containsExactly("2031-01-31T00:00:00Z");
    assertThat(times("expiresAt")).containsExactly("2031-02-01T00:00:00Z");
    cli("edit", "day", "--expires-at=2031-02-01", "--tz=America/New_York").expect(0);
    assertThat(times("expiresAt")).containsExactly("2031-02-02T05:00:00Z");
    cli("edit", "day", "--expires-at=03/04/2031").expect(1);
  }

  @Test
  void aYearMayHaveTwoDigits() throws IOException {
    cli("import", expiring("3/14/31 0:00", "14-Mar-31")).expect(0);
    assertThat(times("expiresAt"))
        .containsExactlyInAnyOrder("2031-03-14T00:00:00Z", "2031-03-15T00:00:00Z");
  }

  @Test
  void otherDatesSettleTheOrderUnlessTheyDisagree() throws IOException {
    cli("import", file("url,createdAt,expiresAt\n" + URL + ",04/03/2026,14/03/2031")).expect(0);
    assertThat(times("createdAt")).containsExactly("2026-03-04T00:00:00Z");
    assertThat(cli("import", expiring("14/03/2031", "03/14/2031", "04/03/2031")).expect(1).err())
        .contains("line 4", "--date-order");
  }

  /** The key and the end are those that 2.0 sent for this row. */
  @Test
  void aRowThatAnEarlierReleaseImportedGetsNoSecondLink() throws IOException {
    app.link(
        "https://example.com/a",
        "expiresAt",
        "2031-01-31T00:00:00Z",
        "idempotencyKey",
        "import-bdfd26602f6d2268-1");
    Path sheet = file("url,expires\nhttps://example.com/a,31.01.2031");
    assertThat(cli("import", sheet).expect(0).out()).contains("Imported 0, 1 already there");
    assertThat(cli("import", sheet, "--tz", "Asia/Tokyo").expect(0).out())
        .contains("Imported 0, 1 already there");
  }

  private Path expiring(String... cells) throws IOException {
    return file(
        Stream.of(cells).map(cell -> URL + "," + cell).collect(joining("\n", "url,expires\n", "")));
  }

  private List<String> times(String field) {
    return links().stream().map(link -> link.get(field).asText()).toList();
  }
}
