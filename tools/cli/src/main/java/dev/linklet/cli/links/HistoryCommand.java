package dev.linklet.cli.links;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.links.arguments.LinkName;
import dev.linklet.cli.sheet.TextTable;
import dev.linklet.contract.history.HistoryPage;
import dev.linklet.contract.history.HistoryPage.RevisionResponse;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.RecordFields;
import dev.linklet.contract.link.LinkEdit;
import dev.linklet.core.link.Change;
import java.io.IOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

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
    LinkName link = link();
    Function<Query, String> path = page -> link.path("/history", page);
    List<RevisionResponse> revisions =
        api().all(path, HistoryPage.class, HistoryPage::revisions, HistoryPage::next);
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
          TextTable.rows(out(), own, "revision", "at", "by", "action", "changes");
        });
  }

  private static Row row(List<RevisionResponse> revisions, int index) {
    RevisionResponse revision = revisions.get(index);
    String changes =
        index + 1 < revisions.size()
                && revisions.get(index + 1).link().id().equals(revision.link().id())
            ? changes(revisions.get(index + 1), revision)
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

  private static String changes(RevisionResponse earlier, RevisionResponse revision) {
    JsonNode before = ApiJson.tree(earlier.link());
    JsonNode after = ApiJson.tree(revision.link());
    Stream<String> settings =
        SETTINGS.stream()
            .filter(name -> !before.path(name).equals(after.path(name)))
            .map(
                name ->
                    name
                        + ": "
                        + TextTable.cell(before.path(name))
                        + " → "
                        + TextTable.cell(after.path(name)));
    return Stream.concat(
            settings, Stream.of("password: replaced").filter(_text -> revision.passwordChanged()))
        .collect(joining("; "));
  }
}
