package dev.linklet.cli.link;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.client.Terminal;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.RecordFields;
import dev.linklet.contract.link.HistoryPage;
import dev.linklet.contract.link.HistoryPage.RevisionResponse;
import dev.linklet.contract.link.LinkEdit;
import dev.linklet.core.link.Change;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

/** {@code linklet history}. */
@Command(name = "history", description = "Show who changed a link, when and how, newest first.")
public final class HistoryCommand extends OneLinkCommand {
  /** What a person can set. The rest of a link moves with time and visits. */
  private static final List<String> SETTINGS =
      RecordFields.namesOf(LinkEdit.class).stream()
          .map(name -> name.equals("password") ? "hasPassword" : name)
          .toList();

  private record Row(
      String link,
      long revision,
      Instant at,
      @Nullable String by,
      Change.Action action,
      String changes) {}

  @Override
  protected int run() throws IOException {
    List<RevisionResponse> revisions = revisions(link());
    List<Row> rows = IntStream.range(0, revisions.size()).mapToObj(i -> row(revisions, i)).toList();
    return show(revisions, () -> print(rows));
  }

  /** A code that was taken again has a table for each of its links. */
  private void print(List<Row> rows) {
    Map<String, List<Row>> links =
        rows.stream().collect(groupingBy(Row::link, LinkedHashMap::new, toList()));
    links.forEach(
        (id, own) -> {
          if (links.size() > 1) {
            out().printf(id.equals(rows.get(0).link()) ? "Link %s%n" : "%nEarlier link %s%n", id);
          }
          Terminal.table(out(), own, "revision", "at", "by", "action", "changes");
        });
  }

  private List<RevisionResponse> revisions(LinkName link) throws IOException {
    Api api = api();
    var revisions = new ArrayList<RevisionResponse>();
    String cursor = null;
    do {
      HistoryPage page =
          api.get(link.path("/history", new Query().with("cursor", cursor)), HistoryPage.class);
      revisions.addAll(page.revisions());
      cursor = page.next();
    } while (cursor != null);
    return revisions;
  }

  private static Row row(List<RevisionResponse> revisions, int index) {
    RevisionResponse revision = revisions.get(index);
    String changes =
        index + 1 < revisions.size()
                && revisions.get(index + 1).link().id().equals(revision.link().id())
            ? changes(ApiJson.tree(revisions.get(index + 1).link()), ApiJson.tree(revision.link()))
            : "url: " + revision.link().url();
    String by = revision.byName() == null ? revision.by() : revision.byName();
    return new Row(
        revision.link().id().toString(),
        revision.revision(),
        revision.at(),
        by,
        revision.action(),
        changes);
  }

  private static String changes(JsonNode before, JsonNode after) {
    return SETTINGS.stream()
        .filter(name -> !before.path(name).equals(after.path(name)))
        .map(
            name ->
                name
                    + ": "
                    + Terminal.cell(before.path(name))
                    + " → "
                    + Terminal.cell(after.path(name)))
        .collect(joining("; "));
  }
}
