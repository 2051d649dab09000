package dev.linklet.cli.imports.shlink;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.batch.Outcome;
import dev.linklet.cli.imports.layout.RowAddress;
import dev.linklet.cli.imports.source.LinkFile;
import dev.linklet.cli.imports.source.Row;
import dev.linklet.cli.sheet.MergeFile;
import dev.linklet.cli.terminal.Progress;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The links of a running Shlink. A row's line is its place in Shlink's list. */
public final class ShlinkRows implements LinkFile {
  private final ShlinkListing listing;

  /** Reads the whole list, with the key that the environment holds. */
  public ShlinkRows(String address, Map<String, String> environment, PrintWriter err)
      throws IOException {
    var api = new ShlinkApi(address, environment);
    try (var progress = new Progress(err, "Reading Shlink", Progress.UNKNOWN)) {
      this.listing = ShlinkListing.read(api, progress);
    }
  }

  @Override
  public MergeFile.Shape shape() {
    return MergeFile.Shape.plain("oldShortUrl", "url");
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
    if (links.stream().anyMatch(link -> link.hasRules().isEmpty())) {
      notices.add(
          "This Shlink does not say which links have redirect rules. None are carried over.");
    }
    for (ShlinkLink link : links) {
      if (link.hasRules().orElse(false)) {
        notices.add(
            link.shortUrl()
                + " has redirect rules, which are not carried over; everyone goes to its long"
                + " URL.");
      }
    }
    return notices;
  }

  @Override
  public void forEach(Consumer<Row> each) {
    long place = 1;
    for (ShlinkLink link : listing.links()) {
      String host =
          link.domain() == null ? RowAddress.parse(link.shortUrl()).host() : link.domain();
      ObjectNode fields = link.fields().put("domain", host);
      each.accept(Row.of(place++, List.of(link.shortUrl(), link.longUrl()), fields));
    }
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
