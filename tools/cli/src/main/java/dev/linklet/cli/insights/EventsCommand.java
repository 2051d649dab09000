package dev.linklet.cli.insights;

import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.sheet.Cells;
import dev.linklet.cli.sheet.OutputFile;
import dev.linklet.cli.terminal.Progress;
import dev.linklet.contract.csv.Csv;
import dev.linklet.contract.insights.ClickEvent;
import dev.linklet.contract.insights.EventPage;
import dev.linklet.contract.insights.EventQuery;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.RecordFields;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "events",
    description = "Write a row for each click that matches the filters, oldest first.")
public final class EventsCommand extends QuestionCommand {
  private static final List<String> COLUMNS = RecordFields.namesOf(ClickEvent.class);

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description =
          "Where to write: JSON Lines if it is named *.jsonl, and otherwise CSV. Default: standard"
              + " output.")
  @Nullable Path file;

  @Override
  protected int run() throws IOException {
    long count = file == null ? write(out()) : OutputFile.write(file, this::write);
    requireOutputWritten();
    err().println("Wrote " + count + " clicks.");
    return 0;
  }

  private long write(Writer out) throws IOException {
    boolean lines = json || OutputFile.isJsonLines(file);
    Query query = chosenClicks().with("limit", EventQuery.LARGEST_PAGE);
    Api api = patientApi();
    EventPage page = api.get("/events" + query, EventPage.class);
    tellIfPartial(page.partial(), page.since());
    if (!lines) {
      out.write(Csv.row(COLUMNS.toArray()));
    }
    try (Progress progress = Progress.ofRows(err(), "Writing", file)) {
      while (true) {
        for (ClickEvent event : page.events()) {
          out.write(
              lines ? ApiJson.write(event) + "\n" : Cells.csvRow(ApiJson.tree(event), COLUMNS));
        }
        progress.advance(page.events().size());
        requireOutputWritten();
        if (page.next() == null) {
          return progress.done();
        }
        page = api.get("/events" + query.with("cursor", page.next()), EventPage.class);
      }
    }
  }
}
