package dev.linklet.cli.imports.shlink;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.batch.Outcome;
import dev.linklet.cli.imports.layout.RowAddress;
import dev.linklet.cli.imports.source.LinkFile;
import dev.linklet.cli.imports.source.Row;
import dev.linklet.cli.sheet.Shape;
import dev.linklet.cli.terminal.Progress;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.RuleFields;
import dev.linklet.contract.shlink.RedirectRule;
import dev.linklet.platform.fault.Refusal;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The links of a running Shlink. A row's line is its place in Shlink's list. */
public final class ShlinkRows implements LinkFile {
  private final ShlinkListing listing;
  private final List<Row> rows = new ArrayList<>();

  /** Reads the whole list and its rules, with the key that the environment holds. */
  public ShlinkRows(String address, Map<String, String> environment, PrintWriter err)
      throws IOException {
    var api = new ShlinkApi(address, environment);
    try (var progress = new Progress(err, "Reading Shlink", Progress.UNKNOWN)) {
      this.listing = ShlinkListing.read(api, progress);
    }
    try (var progress = new Progress(err, "Reading rules", listing.links().size())) {
      for (ShlinkLink link : listing.links()) {
        rows.add(rowOf(link, rows.size() + 1, api));
        progress.advance(1);
      }
    } catch (IOException e) {
      throw new IOException(
          "Nothing was imported, because the links' rules could not be read. " + e.getMessage(), e);
    }
  }

  private static Row rowOf(ShlinkLink link, long place, ShlinkApi api) throws IOException {
    List<String> cells = List.of(link.shortUrl(), link.longUrl());
    String host = link.domain() == null ? RowAddress.parse(link.shortUrl()).host() : link.domain();
    ObjectNode fields = link.fields().put("domain", host);
    try {
      List<RuleFields> rules = api.rules(link).stream().map(RedirectRule::toFields).toList();
      return Row.of(
          place, cells, rules.isEmpty() ? fields : fields.set("rules", ApiJson.tree(rules)));
    } catch (Refusal cannotBeKept) {
      return new Row(place, cells, List.of(), cannotBeKept.detail(), null);
    }
  }

  @Override
  public Shape shape() {
    return Shape.plain(List.of("oldShortUrl", "url"));
  }

  @Override
  public List<String> notices() {
    List<ShlinkLink> links = listing.links();
    var notices = new ArrayList<String>();
    if (links.isEmpty()) {
      notices.add("Shlink lists no links for this key.");
    }
    if (links.size() < listing.announced()) {
      notices.add(
          "Shlink counted "
              + listing.announced()
              + " links and listed "
              + links.size()
              + ". Unless the others were deleted meanwhile, run the import again.");
    }
    return notices;
  }

  @Override
  public void forEach(Consumer<Row> each) {
    // Whoever reads a row may change its links, and the rows are read twice.
    rows.forEach(
        row ->
            each.accept(
                new Row(
                    row.line(),
                    row.cells(),
                    row.links().stream().map(ObjectNode::deepCopy).toList(),
                    row.problem(),
                    null)));
  }

  @Override
  public List<Outcome> explained(Row row, List<Outcome> outcomes) {
    String shortUrl = row.cells().get(0);
    return outcomes.stream()
        .map(
            outcome ->
                outcome.error().isEmpty()
                    ? outcome
                    : new Outcome(
                        outcome.kind(), outcome.link(), shortUrl + ": " + outcome.error()))
        .toList();
  }
}
