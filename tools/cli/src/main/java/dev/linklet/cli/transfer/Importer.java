package dev.linklet.cli.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.client.Api;
import dev.linklet.text.Digests;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Sends rows to the service in batches, in order, and tells what became of each. */
final class Importer {
  private static final int BATCH_LINKS = 100;
  private static final int BATCH_BYTES = 900_000;
  private static final int TRIES = 4;

  /** What became of one link. */
  enum Status {
    IMPORTED,
    PRESENT,
    FAILED
  }

  /** {@code text} is the short URL, if there is one, or the cause of a failure. */
  record Result(Status status, String text) {}

  private final Api api;
  private final boolean dryRun;
  private final BiConsumer<Row, List<Result>> onRow;
  private final List<Row> waiting = new ArrayList<>();
  private final List<ObjectNode> batch = new ArrayList<>();
  private int batchBytes;

  /** How often each distinct row without a code has come up, by its hash. */
  private final Map<Long, Integer> occurrences = new HashMap<>();

  /** In a dry run, the targets of the codes that earlier rows would have taken, by hash. */
  private final Map<String, Long> promised = new HashMap<>();

  Importer(Api api, boolean dryRun, BiConsumer<Row, List<Result>> onRow) {
    this.api = api;
    this.dryRun = dryRun;
    this.onRow = onRow;
  }

  void add(Row read) {
    int bytes = read.links().toString().getBytes(UTF_8).length;
    boolean fits = bytes < BATCH_BYTES && read.links().size() <= BATCH_LINKS;
    Row row =
        fits ? read : new Row(read.line(), read.cells(), List.of(), "The row is too large to send");
    if (batch.size() + row.links().size() > BATCH_LINKS
        || batchBytes + bytes > BATCH_BYTES
        || waiting.size() == BATCH_LINKS) {
      flush();
    }
    for (ObjectNode link : row.links()) {
      if (!link.hasNonNull("code") && !link.path("reuse").asBoolean()) {
        link.put("idempotencyKey", identity(row, link));
      }
      batch.add(link);
    }
    waiting.add(row);
    batchBytes += bytes;
  }

  /**
   * The same in every run, so a second run finds the first one's link. It leaves out the line
   * number, which changes when bad rows are mended, and it still gives equal rows a link each.
   */
  private String identity(Row row, ObjectNode link) {
    long content =
        hash(
            link.deepCopy().without("createdAt")
                + " "
                + row.cells().stream().map(String::strip).filter(cell -> !cell.isEmpty()).toList());
    return "import-"
        + Long.toHexString(content)
        + "-"
        + occurrences.merge(content, 1, Integer::sum);
  }

  void flush() {
    try {
      Iterator<JsonNode> answers = send(batch, 1).iterator();
      for (Row row : waiting) {
        var results = new ArrayList<Result>();
        for (ObjectNode link : row.links()) {
          results.add(result(link, answers.next()));
        }
        onRow.accept(
            row,
            row.problem() == null ? results : List.of(new Result(Status.FAILED, row.problem())));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(
          new IOException(
              e.getMessage()
                  + " The import stopped at line "
                  + waiting.get(0).line()
                  + "; run it again to finish.",
              e));
    }
    waiting.clear();
    batch.clear();
    batchBytes = 0;
  }

  /** Every link has a code or an idempotency key, so sending one again is safe. */
  private List<JsonNode> send(List<ObjectNode> links, int tries) throws IOException {
    if (links.isEmpty()) {
      return List.of();
    }
    ObjectNode body = Api.JSON.createObjectNode().put("dryRun", dryRun).put("keepExisting", true);
    body.putArray("links").addAll(links);
    List<JsonNode> answers =
        new ArrayList<>(
            api.sendUntilAnswered("POST", "/batch", body).path("results").valueStream().toList());
    List<Integer> again =
        IntStream.range(0, answers.size())
            .filter(i -> answers.get(i).at("/error/type").asText().endsWith("store-unavailable"))
            .boxed()
            .toList();
    if (again.isEmpty()) {
      return answers;
    }
    if (tries == TRIES) {
      throw new IOException("The service cannot reach its store.");
    }
    Api.backOff(tries);
    // A batch that ran out of time but got somewhere has not failed a try.
    Iterator<JsonNode> later =
        send(
                again.stream().map(links::get).toList(),
                again.size() < links.size() ? tries : tries + 1)
            .iterator();
    again.forEach(i -> answers.set(i, later.next()));
    return answers;
  }

  private Result result(ObjectNode link, JsonNode answer) {
    return switch (answer.path("status").asInt()) {
      case 201 -> new Result(Status.IMPORTED, answer.at("/link/shortUrl").asText());
      case 200 -> new Result(Status.PRESENT, answer.at("/link/shortUrl").asText());
      case 204 -> promise(link);
      case 409 -> taken(link);
      default -> new Result(Status.FAILED, answer.at("/error/detail").asText());
    };
  }

  private Result promise(ObjectNode link) {
    long target = hash(link.path("url").asText());
    Long earlier =
        link.hasNonNull("code") ? promised.putIfAbsent(link.path("code").asText(), target) : null;
    return earlier == null
        ? new Result(Status.IMPORTED, "")
        : earlier == target ? new Result(Status.PRESENT, "") : taken(link);
  }

  private static Result taken(ObjectNode link) {
    return new Result(
        Status.FAILED,
        "code "
            + link.path("code").asText()
            + " is taken by a link to another target, which stays as it is");
  }

  private static long hash(String text) {
    return ByteBuffer.wrap(Digests.digest("SHA-256", text)).getLong();
  }
}
