package dev.linklet.faults;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Edits, deletes, restores and visits that race on a few limited links, and their history. */
final class RevisionRaces {
  private static final int LIMIT = 3;
  private static final int STEPS_PER_LINK = 40;

  /** A write as its client saw it. Only edits and creates have a {@code url}. */
  private record Write(
      String code, String action, String url, Reply reply, Instant start, Instant end) {
    boolean acknowledged() {
      return reply.status() < 300;
    }

    /** Zero for a delete, whose answer has no body. */
    long revision() {
      return acknowledged() && reply.status() != 204 ? reply.json().get("revision").asLong() : 0;
    }
  }

  private final List<Instance> instances;
  private final InstantSource clock;
  private final AtomicInteger steps = new AtomicInteger();
  private final Queue<Write> writes = new ConcurrentLinkedQueue<>();
  private final Map<String, Integer> openings = new ConcurrentHashMap<>();

  RevisionRaces(List<Instance> instances, InstantSource clock) {
    this.instances = instances;
    this.clock = clock;
  }

  void step(Random random) {
    int step = steps.getAndIncrement();
    String code = "raced" + step / STEPS_PER_LINK;
    String path = "/links/" + code;
    String url = "https://example.com/raced/" + step;
    Instance app = instances.get(random.nextInt(instances.size()));
    switch (step % STEPS_PER_LINK == 0 ? -1 : random.nextInt(8)) {
      case -1 ->
          write(
              code, "created", url, () -> app.create("url", url, "code", code, "maxVisits", LIMIT));
      case 0, 1 -> write(code, "edited", url, () -> app.api("PATCH", path, "url", url));
      case 2 -> write(code, "deleted", null, () -> app.api("DELETE", path));
      case 3, 4 -> write(code, "restored", null, () -> app.api("POST", path + "/restore"));
      default -> visit(app, code);
    }
  }

  /**
   * Once all is calm: takes some more steps, spends the visits that are left, and holds each
   * history against its writes.
   */
  void check() {
    // On a busy machine, few steps fall between the outages.
    var random = new Random(0);
    IntStream.range(0, 2 * STEPS_PER_LINK).forEach(_step -> step(random));
    Instance app = instances.get(0);
    writes.stream()
        .collect(groupingBy(Write::code))
        .forEach(
            (code, sent) -> {
              app.api("POST", "/links/" + code + "/restore");
              IntStream.range(0, LIMIT).forEach(_visit -> visit(app, code));
              assertThat(openings.getOrDefault(code, 0)).as(code).isLessThanOrEqualTo(LIMIT);
              Reply history = app.api("GET", "/links/" + code + "/history");
              if (history.status() != 404 || sent.stream().anyMatch(Write::acknowledged)) {
                check(sent, history.expect(200).json().get("revisions").valueStream().toList());
              }
            });
    assertThat(writes.stream().filter(Write::acknowledged).map(Write::action))
        .contains("edited", "deleted", "restored");
  }

  private static void check(List<Write> sent, List<JsonNode> history) {
    assertThat(history.stream().map(entry -> entry.get("revision").asLong()))
        .doesNotHaveDuplicates()
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(history.stream().map(entry -> entry.at("/link/url").asText()))
        .as("only what was sent")
        .isSubsetOf(sent.stream().map(Write::url).toList());
    List<Write> deletes = sent.stream().filter(write -> write.action().equals("deleted")).toList();
    assertThat(
            history.stream()
                .filter(entry -> entry.get("action").asText().equals("deleted"))
                .count())
        .as("deletes, of which a 503 may have landed")
        .isBetween(
            deletes.stream().anyMatch(Write::acknowledged) ? 1L : 0L,
            deletes.stream()
                .filter(write -> write.acknowledged() || write.reply().status() == 503)
                .count());
    List<Write> answered = sent.stream().filter(write -> write.revision() > 0).toList();
    for (Write write : answered) {
      assertThat(
              history.stream()
                  .map(entry -> entry.get("revision") + " " + entry.at("/link/url").asText()))
          .contains(
              write.revision()
                  + " "
                  + (write.url() == null ? write.reply().text("url") : write.url()));
      assertThat(answered)
          .as("in order")
          .noneMatch(
              earlier ->
                  earlier.end().isBefore(write.start()) && earlier.revision() > write.revision());
    }
  }

  private void write(String code, String action, String url, Supplier<Reply> request) {
    Instant start = clock.instant();
    Reply reply = request.get();
    writes.add(new Write(code, action, url, reply, start, clock.instant()));
  }

  private void visit(Instance app, String code) {
    if (app.visit(code).status() == 302) {
      openings.merge(code, 1, Integer::sum);
    }
  }
}
