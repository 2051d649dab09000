package dev.linklet.contract.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DailyReportBuilderTest {
  private static final LocalDate DATE = LocalDate.of(2030, 1, 31);
  private static final UUID ID = new UUID(0, 1);
  private final DailyReportBuilder builder = new DailyReportBuilder();

  @ParameterizedTest
  @CsvSource({
    "https://Example.COM.:8443/a,example.com",
    "https://[2001:db8::1]:8443/,[2001:db8::1]",
    "mailto:help@example.com,(none)",
    ",(hidden)"
  })
  void aNewLinkIsListedUnderItsDomain(String url, String domain) {
    builder.created(new ClickKey(ID, "a", url));
    DailyReport report = builder.report(DATE, 10);
    assertThat(report.created()).isEqualTo(1);
    assertThat(report.domains()).containsExactly(new DailyReport.DomainRow(domain, 1, 0));
  }

  @Test
  void aRetargetedLinkIsOneRowButCountsForEachDomain() {
    builder.clicked(new ClickKey(ID, "a", "https://old.example/"), 2);
    builder.clicked(new ClickKey(ID, "a", "https://new.example/"), 5);
    DailyReport report = builder.report(DATE, 1);
    assertThat(report.links())
        .containsExactly(new DailyReport.LinkRow(ID, "a", "https://new.example/", 7));
    assertThat(report.domains())
        .containsExactly(
            new DailyReport.DomainRow("new.example", 1, 5),
            new DailyReport.DomainRow("other", 1, 2));
  }
}
