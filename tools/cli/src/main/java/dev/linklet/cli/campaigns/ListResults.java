package dev.linklet.cli.campaigns;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.cli.campaigns.list.RecipientList;
import dev.linklet.cli.sheet.Cells;
import dev.linklet.cli.sheet.ListColumns;
import dev.linklet.cli.sheet.Shape;
import dev.linklet.cli.sheet.output.TableWriter;
import dev.linklet.platform.text.Labels;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Puts a campaign's results beside the rows of its list. */
final class ListResults {
  private static final List<String> NO_LINK = Collections.nCopies(ListColumns.RESULTS.size(), "");

  private record Result(boolean clicked, List<String> cells) {}

  private final RecipientList list;
  private final ListColumns columns;
  private final Map<String, Result> byId = new HashMap<>();
  private long links;
  private long rowsWithLink;
  private long rowsWithNone;

  ListResults(RecipientList list) throws IOException {
    this.list = list;
    this.columns = new ListColumns(list.shape());
  }

  Shape shape() {
    return columns.followedBy(ListColumns.RESULTS);
  }

  void add(JsonNode link) {
    links++;
    if (link.hasNonNull("externalId")) {
      byId.put(
          Labels.composed(link.path("externalId").asText()),
          new Result(link.path("clicks").asLong() > 0, Cells.of(link, ListColumns.RESULTS)));
    }
  }

  /**
   * Gives how many links it wrote.
   *
   * @param clicked null for all rows, also those that have no link
   */
  long write(TableWriter table, @Nullable Boolean clicked) throws IOException {
    var written = new AtomicLong();
    list.forEach(
        recipient -> {
          Result result = byId.remove(Labels.composed(recipient.id()));
          if (result == null) {
            rowsWithNone++;
          } else {
            rowsWithLink++;
          }
          if (clicked == null || (result != null && result.clicked() == clicked)) {
            table.write(
                columns.row(recipient.row().cells(), result == null ? NO_LINK : result.cells()));
            written.addAndGet(result == null ? 0 : 1);
          }
        });
    return written.get();
  }

  /** What did not match. */
  List<String> notices() {
    var notices = new ArrayList<String>();
    if (rowsWithNone > 0) {
      notices.add(
          "Rows that have no link, and so count as neither clicked nor not clicked: "
              + rowsWithNone
              + ".");
    }
    if (links > rowsWithLink) {
      notices.add(
          "Links that are left out, because the list has no row for them: "
              + (links - rowsWithLink)
              + ".");
    }
    return notices;
  }
}
