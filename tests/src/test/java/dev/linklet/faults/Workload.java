package dev.linklet.faults;

import dev.linklet.faults.History.Kind;
import dev.linklet.faults.History.Op;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Random requests, mostly on the newest links so that they collide. Every write has a target of its
 * own.
 */
final class Workload {
  private static final int RECENT = 40;

  private final List<Instance> instances;
  private final History history;
  private final Visitors visitors;
  private final ExternalIdRaces externalIds;
  private final AtomicInteger writes = new AtomicInteger();
  private final List<Op> made = Collections.synchronizedList(new ArrayList<>());

  Workload(List<Instance> instances, History history) {
    this.instances = instances;
    this.history = history;
    this.visitors = new Visitors(instances, history);
    this.externalIds = new ExternalIdRaces(instances, history);
  }

  void step(Random random) {
    int turn = random.nextInt(instances.size());
    Instance app = instances.get(turn);
    int draw = random.nextInt(100);
    if (made.isEmpty() || draw < 6) {
      create(app, null, List.of(0, 0, 1, 1, 3).get(random.nextInt(5)));
      return;
    }
    // The very first links stay in play throughout, so that they are hot and their entries grow
    // old.
    int reach = Math.min(made.size(), RECENT);
    int pick = random.nextInt(10);
    Op link =
        made.get(
            pick < 2
                ? random.nextInt(Math.min(made.size(), 4))
                : pick < 3 ? random.nextInt(made.size()) : made.size() - 1 - random.nextInt(reach));
    if (draw < 8) {
      create(app, "contested" + made.size() / 10, 0);
    } else if (draw < 15) {
      String url = newUrl();
      record(
          Kind.EDIT,
          link.code(),
          url,
          0,
          () -> app.api("PATCH", "/links/" + link.code(), "url", url));
    } else if (draw < 17 && link.limit() == 0) {
      record(Kind.DELETE, link.code(), null, 0, () -> app.api("DELETE", "/links/" + link.code()));
    } else if (draw < 20 && link.limit() == 0) {
      create(app, link.code(), 0);
    } else if (draw < (link.limit() > 0 ? 50 : 25)) {
      visitors.submitTwice(turn, link.code());
    } else if (draw >= 98) {
      externalIds.race();
    } else {
      visitors.open(turn, link.code());
    }
  }

  /** Once all is calm: reads every link, and spends whatever visits are left. */
  void finish() {
    externalIds.finish();
    List<Op> creates = List.copyOf(history.ops.stream().filter(op -> op.status() == 201).toList());
    Parallel.run(
        creates.size(),
        4,
        n -> {
          Op link = creates.get(n);
          Instance app = instances.get(n % instances.size());
          IntStream.range(0, link.limit()).forEach(_visit -> visitors.open(n, link.code()));
          return record(
              Kind.READ, link.code(), null, 0, () -> app.api("GET", "/links/" + link.code()));
        });
  }

  private void create(Instance app, String code, int limit) {
    String url = newUrl();
    Op op =
        record(
            Kind.CREATE,
            code,
            url,
            limit,
            () ->
                app.create(
                    "url",
                    url,
                    "code",
                    code,
                    "type",
                    limit == 1 ? "once" : "normal",
                    "maxVisits",
                    limit > 1 ? limit : null));
    if (op.status() == 201 && code == null) {
      made.add(op);
    }
  }

  private Op record(Kind kind, String code, String url, int limit, Supplier<Reply> request) {
    Instant start = history.clock.instant();
    Reply reply = request.get();
    Instant end = history.clock.instant();
    String seen = kind == Kind.READ ? reply.text("url") : url;
    var op =
        new Op(
            kind,
            reply.status() == 201 ? reply.text("code") : code,
            seen,
            limit,
            null,
            reply.status(),
            start,
            end);
    history.ops.add(op);
    return op;
  }

  private String newUrl() {
    return "https://example.com/" + writes.incrementAndGet();
  }
}
