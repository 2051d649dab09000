package dev.linklet.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Heap;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.client.ServiceCommand;
import dev.linklet.cli.client.Terminal;
import dev.linklet.cli.transfer.RowLimit;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.report.DailyReport;
import dev.linklet.contract.report.ReportCsv;
import dev.linklet.contract.stats.ReportResponse;
import dev.linklet.core.code.Domains;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code linklet report}. */
@Command(
    name = "report",
    description = {
      "Show one day's report: links made, clicks on each link, and totals for each target domain.",
      "With files it reads Linklet's or mykurisu/shorturl's log lines and needs no service."
          + " Without, it asks the service."
    })
public final class ReportCommand extends ServiceCommand {
  private static final int COMPLAINTS_SHOWN = 10;
  private static final int LINKS_PER_MEGABYTE = 800;
  private static final long MOST_LINKS = Heap.megabytes() * LINKS_PER_MEGABYTE;

  private enum Format {
    TABLE,
    JSON,
    CSV
  }

  @Parameters(
      paramLabel = "FILE",
      description = "Log files; those whose names end in .gz are gzipped.")
  List<Path> files = List.of();

  @Option(
      names = "--date",
      description = "The day, as 2030-01-31. Default: the last day in the files, or today.")
  @Nullable String date;

  @Option(names = "--tz", description = "The IANA zone whose day it is. Default: UTC.")
  String tz = "UTC";

  @Option(
      names = "--log-tz",
      description =
          "The zone of the server that wrote shorturl's lines. Default: the same as --tz.")
  @Nullable String logTz;

  @Option(names = "--format", description = "table, json or csv. Default: table.")
  String format = "table";

  @Option(
      names = "--base-url",
      paramLabel = "URL",
      description =
          "What short URLs start with, which log files do not say. Fills the CSV's last column.")
  @Nullable String baseUrl;

  private int brokenLines;

  @Override
  protected int run() throws IOException {
    Format chosen = json ? Format.JSON : Values.choice("--format", format, Format.class);
    if (files.isEmpty()) {
      printFromService(chosen);
    } else {
      print(fromFiles(), chosen);
    }
    return 0;
  }

  private void printFromService(Format chosen) throws IOException {
    String text = fromService(chosen);
    if (chosen == Format.TABLE) {
      printTables(Api.parse(text, ReportResponse.class));
    } else {
      out().println(text.stripTrailing());
    }
  }

  private void print(DailyReport report, Format chosen) {
    switch (chosen) {
      case TABLE -> printTables(ReportResponse.of(report));
      case JSON -> out().println(ApiJson.write(ReportResponse.of(report)));
      case CSV -> out().println(ReportCsv.of(report, this::shortUrl).stripTrailing());
    }
  }

  private String fromService(Format chosen) throws IOException {
    return api()
        .text(
            "/reports/daily"
                + new Query()
                    .with("date", date)
                    .with("tz", tz)
                    .with("format", chosen == Format.CSV ? "csv" : "json"));
  }

  private DailyReport fromFiles() throws IOException {
    ZoneId zone = Values.zone("--tz", tz);
    var log =
        new LogReport(
            date == null ? null : Values.date("--date", date),
            zone,
            logTz == null ? zone : Values.zone("--log-tz", logTz));
    boolean found = false;
    for (Path file : files) {
      found |= read(file, log);
    }
    if (!found) {
      throw new IOException("There is nothing to report on");
    }
    if (brokenLines > COMPLAINTS_SHOWN) {
      err().println(brokenLines + " broken lines were skipped in all.");
    }
    log.advice().ifPresent(err()::println);
    return log.report();
  }

  private @Nullable String shortUrl(LinkAddress address) {
    return baseUrl == null
        ? null
        : new Domains(baseUrl.replaceFirst("/+$", ""), List.of()).shortUrl(address);
  }

  /** Tells whether the file had any link events. */
  private boolean read(Path file, LogReport log) throws IOException {
    boolean gzipped = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
    boolean found = false;
    try (InputStream in = Files.newInputStream(file);
        var lines =
            RowLimit.lines(
                new InputStreamReader(gzipped ? new GZIPInputStream(in) : in, UTF_8),
                file.toString())) {
      long number = 1;
      for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
        try {
          found |= log.add(line);
        } catch (Refusal broken) {
          if (++brokenLines <= COMPLAINTS_SHOWN) {
            err()
                .println(
                    Terminal.safe(file + ", line " + number + " is skipped: " + broken.detail()));
          }
        }
        requireRoom(log);
      }
    } catch (ZipException | EOFException e) {
      throw new IOException(file + " is not a whole gzip file: " + e.getMessage(), e);
    }
    if (!found) {
      err()
          .println(
              file
                  + " has no link events. It must be UTF-8 text, or gzipped with a name that ends"
                  + " in .gz.");
    }
    return found;
  }

  private static void requireRoom(LogReport log) throws IOException {
    if (log.links() > MOST_LINKS) {
      throw new IOException(
          String.format(
              Locale.ROOT,
              "The day is over the limit of %,d links, which is %,d for each MB of Java's memory."
                  + " %s",
              MOST_LINKS,
              LINKS_PER_MEGABYTE,
              Heap.CURE));
    }
  }

  private void printTables(ReportResponse report) {
    out()
        .printf(
            "%s: %s links made, %s clicks%n%n", report.date(), report.created(), report.clicks());
    Terminal.table(out(), report.links(), "code", "clicks", "url");
    out().println();
    Terminal.table(out(), report.domains(), "domain", "links", "clicks");
  }
}
