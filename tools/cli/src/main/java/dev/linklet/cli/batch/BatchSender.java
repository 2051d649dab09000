package dev.linklet.cli.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.NewLink;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Gathers rows into batches and keeps two in flight. Rows are answered in their order, on the
 * caller's thread. A failure is an {@link UncheckedIOException} that names the line to go on from.
 */
public final class BatchSender implements AutoCloseable {
  private static final int IN_FLIGHT = 2;

  /** One more batch waits for a thread, so that the service is not idle while rows are answered. */
  private static final int UNANSWERED = IN_FLIGHT + 1;

  public static final int BATCH_LINKS = 100;
  private static final int BATCH_BYTES = 900_000;

  private record Waiting(long line, int links, Consumer<List<Outcome>> onAnswer) {}

  private static final class Batch {
    final List<Waiting> rows = new ArrayList<>();
    final List<NewLink> links = new ArrayList<>();
    int bytes;

    boolean hasRoom(int moreLinks, int moreBytes) {
      return rows.size() < BATCH_LINKS
          && links.size() + moreLinks <= BATCH_LINKS
          && bytes + moreBytes <= BATCH_BYTES;
    }

    /** What only one link can have. */
    Set<String> claims() {
      return links.stream()
          .flatMap(link -> Stream.of(link.code(), link.externalId()))
          .filter(Objects::nonNull)
          .map(name -> Normalizer.normalize(name, Normalizer.Form.NFC))
          .collect(toSet());
    }
  }

  private record Sent(Batch batch, Future<List<Outcome>> outcomes) {}

  private final BatchClient client;
  private final ExecutorService threads = Executors.newFixedThreadPool(IN_FLIGHT);
  private final Deque<Sent> sent = new ArrayDeque<>();
  private Batch open = new Batch();

  BatchSender(BatchClient client) {
    this.client = client;
  }

  /** {@code onAnswer} gets one outcome for each link. A row with no links only waits its turn. */
  public void add(long line, List<NewLink> links, Consumer<List<Outcome>> onAnswer) {
    int bytes = ApiJson.write(links).getBytes(UTF_8).length;
    if (links.size() > BATCH_LINKS || bytes > BATCH_BYTES) {
      List<Outcome> refused =
          Collections.nCopies(links.size(), Outcome.failed("The row is too large to send"));
      add(line, List.of(), _none -> onAnswer.accept(refused));
      return;
    }
    if (!open.hasRoom(links.size(), bytes)) {
      send();
    }
    open.rows.add(new Waiting(line, links.size(), onAnswer));
    open.links.addAll(links);
    open.bytes += bytes;
  }

  /** Returns once every row is answered. */
  void finish() {
    send();
    while (!sent.isEmpty()) {
      answerOldest();
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  private void send() {
    Batch batch = open;
    open = new Batch();
    while (sent.size() == UNANSWERED || competesWithSent(batch)) {
      answerOldest();
    }
    sent.add(new Sent(batch, threads.submit(() -> client.create(batch.links))));
  }

  /** Of two rows that want one code or id, the earlier must get it. */
  private boolean competesWithSent(Batch batch) {
    return sent.stream()
        .anyMatch(earlier -> !Collections.disjoint(earlier.batch().claims(), batch.claims()));
  }

  private void answerOldest() {
    Sent oldest = sent.remove();
    List<Outcome> outcomes = await(oldest);
    int start = 0;
    for (Waiting row : oldest.batch().rows) {
      row.onAnswer().accept(outcomes.subList(start, start + row.links()));
      start += row.links();
    }
  }

  private static List<Outcome> await(Sent sent) {
    try {
      return sent.outcomes().get();
    } catch (ExecutionException | InterruptedException e) {
      Throwable cause = requireNonNullElse(e.getCause(), e);
      String reason =
          requireNonNullElse(cause.getMessage(), cause.toString()).replaceFirst("\\.$", "");
      throw new UncheckedIOException(
          new IOException(
              reason
                  + ". The run stopped at line "
                  + sent.batch().rows.get(0).line()
                  + "; run it again to finish.",
              cause));
    }
  }
}
