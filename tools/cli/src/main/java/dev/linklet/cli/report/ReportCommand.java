package dev.linklet.cli.report;

import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.sheet.TextTable;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.report.DailyReport;
import dev.linklet.contract.report.ReportCsv;
import dev.linklet.contract.stats.ReportResponse;
import dev.linklet.core.code.Domains;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    description = {
      "Show one day's report: links made, clicks on each link, and totals for each target domain.",
      "With files it reads Linklet's or mykurisu/shorturl's log lines and needs no service."
          + " Without, it asks the service."
    })
public final class ReportCommand extends ServiceCommand {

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
    String wanted = chosen == Format.CSV ? "csv" : "json";
    Query query = new Query().with("date", date).with("tz", tz).with("format", wanted);
    String text = api().text("/reports/daily" + query);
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

  private DailyReport fromFiles() throws IOException {
    ZoneId zone = Values.zone("--tz", tz);
    String chosen = environment().getOrDefault(Api.WORKSPACE, "").strip();
    var log =
        new LogReport(
            date == null ? null : Values.date("--date", date),
            workspace -> chosen.isEmpty() || workspace.name().equals(chosen),
            zone,
            logTz == null ? zone : Values.zone("--log-tz", logTz));
    return new LogFiles(log, err()).report(files);
  }

  private @Nullable String shortUrl(LinkAddress address) {
    return baseUrl == null
        ? null
        : new Domains(baseUrl.replaceFirst("/+$", ""), List.of()).shortUrl(address);
  }

  private void printTables(ReportResponse report) {
    out()
        .printf(
            "%s: %s links made, %s clicks%n%n", report.date(), report.created(), report.clicks());
    TextTable.rows(out(), report.links(), "code", "clicks", "url");
    out().println();
    TextTable.rows(out(), report.domains(), "domain", "links", "clicks");
  }
}
