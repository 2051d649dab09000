package dev.linklet.cli.insights;

import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.sheet.OutputFile;
import dev.linklet.cli.sheet.Shape;
import dev.linklet.cli.sheet.output.ObjectFile;
import dev.linklet.cli.terminal.Progress;
import dev.linklet.contract.insights.ClickEvent;
import dev.linklet.contract.insights.EventPage;
import dev.linklet.contract.insights.EventQuery;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.RecordFields;
import java.io.IOException;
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
      description = "Where to write: a .csv, .xlsx or .jsonl file. Default: standard output.")
  @Nullable Path file;

  @Override
  protected int run() throws IOException {
    Query query = chosenClicks().with("limit", EventQuery.LARGEST_PAGE);
    Api api = patientApi();
    EventPage first = api.get("/events" + query, EventPage.class);
    tellIfPartial(first.partial(), first.since());
    long count =
        new ObjectFile(file, out(), Shape.plain(COLUMNS), json || OutputFile.isJsonLines(file))
            .write(events -> write(api, query, first, events));
    requireOutputWritten();
    err().println("Wrote " + count + " clicks.");
    return 0;
  }

  private long write(Api api, Query query, EventPage first, ObjectFile.Sink events)
      throws IOException {
    EventPage page = first;
    try (Progress progress = Progress.ofRows(err(), "Writing", file)) {
      while (true) {
        for (ClickEvent event : page.events()) {
          events.add(ApiJson.tree(event));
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
