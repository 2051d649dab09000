package dev.linklet.cli.imports;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.batch.BatchSender;
import dev.linklet.cli.batch.Outcome;
import dev.linklet.cli.imports.source.Row;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.NewLink;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Digests;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Turns the rows of a file into creates that are safe to repeat, and tells what became of each. */
final class Importer {
  private final BatchSender sender;
  private final RowFlags flags;
  private final ServiceDomains domains;
  private final BiConsumer<Row, List<Outcome>> onRow;

  /** How often each distinct row without a code has come up, by its hash. */
  private final Map<Long, Integer> occurrences = new HashMap<>();

  /** In a dry run, the targets of the addresses that earlier rows would have taken, by hash. */
  private final Map<String, Long> promised = new HashMap<>();

  Importer(
      BatchSender sender,
      RowFlags flags,
      ServiceDomains domains,
      BiConsumer<Row, List<Outcome>> onRow) {
    this.sender = sender;
    this.flags = flags;
    this.domains = domains;
    this.onRow = onRow;
  }

  void add(Row row) {
    var links = new ArrayList<NewLink>();

    var outcomes = new ArrayList<Outcome>();
    if (row.problem() != null) {
      outcomes.add(Outcome.failed(row.problem()));
    }
    for (ObjectNode fields : row.links()) {
      if (needsKey(fields)) {
        fields.put("idempotencyKey", identity(row, requireNonNullElse(row.keyValues(), fields)));
      }
      flags.applyTo(fields);
      domains.place(fields);
      try {
        links.add(ApiJson.bind(fields, false, NewLink.class));

      } catch (Refusal bad) {
        outcomes.add(Outcome.failed(bad.detail()));
      }
    }
    sender.add(
        row.line(),
        links,
        answers -> {
          for (int i = 0; i < links.size(); i++) {
            outcomes.add(amongEarlierRows(links.get(i), answers.get(i)));
          }
          onRow.accept(row, outcomes);
        });
  }

  /**
   * An external id is enough to find a link again, but the first release did not read that column
   * and went by the key. It had no {@code --campaign}.
   */
  private boolean needsKey(ObjectNode link) {
    return isAbsent(link.path("code"))
        && !link.path("reuse").asBoolean()
        && (isAbsent(link.path("externalId")) || flags.campaign == null);
  }

  private static boolean isAbsent(JsonNode value) {
    return value.isNull() || value.asText().isBlank();
  }

  /**
   * The same in every run, so a second run finds the first one's link. It leaves out the line
   * number, which changes when bad rows are mended, and it still gives equal rows a link each. It
   * hashes the values as the file gave them, not a {@link NewLink}, whose JSON differs between
   * releases.
   */
  private String identity(Row row, ObjectNode link) {
    List<String> cells =
        row.cells().stream().map(String::strip).filter(cell -> !cell.isEmpty()).toList();
    ObjectNode values = link.deepCopy().remove(List.of("createdAt", "clicks", "codeLength"));
    long content = hash(values + " " + cells);
    return "import-"
        + Long.toHexString(content)
        + "-"
        + occurrences.merge(content, 1, Integer::sum);
  }

  /** A dry run stores nothing, so the service cannot see that an earlier row takes a code. */
  private Outcome amongEarlierRows(NewLink link, Outcome outcome) {
    if (outcome.kind() != Outcome.Kind.MADE || outcome.link() != null || link.code() == null) {
      return outcome;
    }
    long target = hash(ApiJson.write(requireNonNull(link.options().url())));
    Long earlier = promised.putIfAbsent(link.domain() + " " + link.code(), target);
    if (earlier == null) {
      return outcome;
    }
    return earlier == target
        ? new Outcome(Outcome.Kind.PRESENT, null, "")
        : Outcome.codeTaken(link.code());
  }

  private static long hash(String text) {
    return ByteBuffer.wrap(Digests.digest("SHA-256", text)).getLong();
  }
}
