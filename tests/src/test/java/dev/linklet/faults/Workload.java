package dev.linklet.faults;

import dev.linklet.core.code.Code;
import dev.linklet.core.code.LinkAddress;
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
  /** The default domain, by its name, and a further one. */
  static final List<String> DOMAINS = List.of("s.example.com", "go.example.org");

  private static final int RECENT = 40;

  private final List<Instance> instances;
  private final History history;
  private final Visitors visitors;
  private final ExternalIdRaces externalIds;
  private final RevisionRaces revisions;
  private final MixedChanges mixed;
  private final AtomicInteger writes = new AtomicInteger();
  private final List<Op> made = Collections.synchronizedList(new ArrayList<>());

  Workload(List<Instance> instances, History history) {
    this.instances = instances;
    this.history = history;
    this.visitors = new Visitors(instances, history);
    this.externalIds = new ExternalIdRaces(instances, history);
    this.revisions = new RevisionRaces(instances, history.clock);
    this.mixed = new MixedChanges(instances);
  }

  void step(Random random) {
    int turn = random.nextInt(instances.size());
    Instance app = instances.get(turn);
    int draw = random.nextInt(100);
    if (made.isEmpty() || draw < 6) {
      createOnBothDomains(app, random);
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
      create(app, link.address().domain(), new Code("contested" + made.size() / 20), 0);
    } else if (draw < 15) {
      call(app, Kind.EDIT, "PATCH", link.address(), newUrl());
    } else if (draw < 17 && link.limit() == 0) {
      call(app, Kind.DELETE, "DELETE", link.address(), null);
    } else if (draw < 20 && link.limit() == 0) {
      create(app, link.address().domain(), link.address().code(), 0);
    } else if (draw < (link.limit() > 0 ? 50 : 25)) {
      visitors.submitTwice(turn, link.address());
    } else if (draw == 99 && random.nextInt(10) == 0) {
      externalIds.raceToReplace();
    } else if (draw >= 98) {
      externalIds.race();
    } else if (draw >= 86) {
      revisions.step(random);
    } else if (draw >= 76) {
      mixed.step(random);
    } else {
      visitors.open(turn, link.address());
    }
  }

  /** Once all is calm: reads every link, and spends whatever visits are left. */
  void finish() {
    mixed.finish();
    externalIds.finish();
    revisions.check();
    List<Op> creates = List.copyOf(history.ops.stream().filter(op -> op.status() == 201).toList());
    Parallel.run(
        creates.size(),
        4,
        n -> {
          Op link = creates.get(n);
          Instance app = instances.get(n % instances.size());
          IntStream.range(0, link.limit()).forEach(_visit -> visitors.open(n, link.address()));
          return call(app, Kind.READ, "GET", link.address(), null);
        });
  }

  /** Once the clicks are counted, and what the cache missed has gone stale. */
  void checkAgreement() {
    new AgreementChecker(mixed, instances.get(0)).check();
  }

  /** A generated code on one domain, then the same code, with its own limit, on the other. */
  private void createOnBothDomains(Instance app, Random random) {
    int first = random.nextInt(2);
    Op generated = create(app, DOMAINS.get(first), null, anyLimit(random));
    if (generated.status() == 201) {
      made.add(generated);
      Op twin = create(app, DOMAINS.get(1 - first), generated.address().code(), anyLimit(random));
      if (twin.status() == 201) {
        made.add(twin);
      }
    }
  }

  private static int anyLimit(Random random) {
    return List.of(0, 0, 1, 1, 3).get(random.nextInt(5));
  }

  private Op create(Instance app, String domain, Code code, int limit) {
    String url = newUrl();
    return record(
        Kind.CREATE,
        domain,
        code,
        url,
        limit,
        () ->
            app.create(
                "url", url,
                "domain", domain,
                "code", code == null ? null : code.text(),
                "type", limit == 1 ? "once" : "normal",
                "maxVisits", limit > 1 ? limit : null));
  }

  private Op call(Instance app, Kind kind, String method, LinkAddress link, String url) {
    String path = "/links/" + link.code() + "?domain=" + link.domain();
    return record(
        kind,
        link.domain(),
        link.code(),
        url,
        0,
        () -> url == null ? app.api(method, path) : app.api(method, path, "url", url));
  }

  private Op record(
      Kind kind, String domain, Code code, String url, int limit, Supplier<Reply> request) {
    Instant start = history.clock.instant();
    Reply reply = request.get();
    Instant end = history.clock.instant();
    String seen = kind == Kind.READ ? reply.text("url") : url;
    Code given = reply.status() == 201 ? new Code(reply.text("code")) : code;
    var op =
        new Op(
            kind,
            given == null ? null : new LinkAddress(domain, given),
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
