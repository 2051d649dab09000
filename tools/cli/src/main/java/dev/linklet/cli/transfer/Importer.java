package dev.linklet.cli.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.client.Api;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.Deferred;
import dev.linklet.contract.link.BatchResults;
import dev.linklet.contract.link.BatchResults.BatchResult;
import dev.linklet.contract.link.NewBatch;
import dev.linklet.contract.link.NewLink;
import dev.linklet.fault.Refusal;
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

  /** A row's links that go to the service, and the results of those that are refused here. */
  private record Pending(Row row, List<NewLink> links, List<Result> refused) {}

  private final Api api;
  private final boolean dryRun;
  private final BiConsumer<Row, List<Result>> onRow;
  private final List<Pending> waiting = new ArrayList<>();
  private final List<NewLink> batch = new ArrayList<>();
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
    Pending pending = bind(row);
    batch.addAll(pending.links());
    waiting.add(pending);
    batchBytes += bytes;
  }

  private Pending bind(Row row) {
    var links = new ArrayList<NewLink>();
    var refused = new ArrayList<Result>();
    for (ObjectNode fields : row.links()) {
      if (!fields.hasNonNull("code") && !fields.path("reuse").asBoolean()) {
        fields.put("idempotencyKey", identity(row, fields));
      }
      try {
        links.add(ApiJson.bind(fields, false, NewLink.class));
      } catch (Refusal bad) {
        refused.add(new Result(Status.FAILED, bad.detail()));
      }
    }
    return new Pending(row, links, refused);
  }

  /**
   * The same in every run, so a second run finds the first one's link. It leaves out the line
   * number, which changes when bad rows are mended, and it still gives equal rows a link each. It
   * hashes the values as the file gave them, not a {@link NewLink}, whose JSON differs between
   * releases.
   */
  private String identity(Row row, ObjectNode link) {
    long content =
        hash(
            link.deepCopy().remove(List.of("createdAt", "clicks"))
                + " "
                + row.cells().stream().map(String::strip).filter(cell -> !cell.isEmpty()).toList());
    return "import-"
        + Long.toHexString(content)
        + "-"
        + occurrences.merge(content, 1, Integer::sum);
  }

  void flush() {
    try {
      Iterator<BatchResult> answers = send(batch, 1).iterator();
      for (Pending pending : waiting) {
        Row row = pending.row();
        var results = new ArrayList<>(pending.refused());
        for (NewLink link : pending.links()) {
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
                  + waiting.get(0).row().line()
                  + "; run it again to finish.",
              e));
    }
    waiting.clear();
    batch.clear();
    batchBytes = 0;
  }

  /** Every link has a code or an idempotency key, so sending one again is safe. */
  private List<BatchResult> send(List<NewLink> links, int tries) throws IOException {
    if (links.isEmpty()) {
      return List.of();
    }
    var body =
        new NewBatch(links.stream().map(Deferred::of).toList(), dryRun, /* keepExisting= */ true);
    var answers =
        new ArrayList<>(
            api.sendUntilAnswered("POST", "/batch", body, BatchResults.class).results());
    List<Integer> again =
        IntStream.range(0, answers.size())
            .filter(i -> isStoreDown(answers.get(i)))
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
    Iterator<BatchResult> later =
        send(
                again.stream().map(links::get).toList(),
                again.size() < links.size() ? tries : tries + 1)
            .iterator();
    again.forEach(i -> answers.set(i, later.next()));
    return answers;
  }

  private static boolean isStoreDown(BatchResult answer) {
    return answer.error() != null && answer.error().type().endsWith("store-unavailable");
  }

  private Result result(NewLink link, BatchResult answer) {
    return switch (answer.status()) {
      case 201 -> new Result(Status.IMPORTED, requireNonNull(answer.link()).shortUrl());
      case 200 -> new Result(Status.PRESENT, requireNonNull(answer.link()).shortUrl());
      case 204 -> promise(link);
      case 409 -> taken(link);
      default -> new Result(Status.FAILED, requireNonNull(answer.error()).detail());
    };
  }

  private Result promise(NewLink link) {
    long target = hash(ApiJson.write(requireNonNull(link.options().url())));
    Long earlier = link.code() != null ? promised.putIfAbsent(link.code(), target) : null;
    return earlier == null
        ? new Result(Status.IMPORTED, "")
        : earlier == target ? new Result(Status.PRESENT, "") : taken(link);
  }

  private static Result taken(NewLink link) {
    return new Result(
        Status.FAILED,
        "code " + link.code() + " is taken by a link to another target, which stays as it is");
  }

  private static long hash(String text) {
    return ByteBuffer.wrap(Digests.digest("SHA-256", text)).getLong();
  }
}
