package dev.linklet.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Instance;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * Bulk changes, deletes, restores, erases, visits and campaign deletes that race on a few links.
 * Each code is made once, and its target ends in it.
 */
final class MixedChanges {
  static final String OLD_SITE = "https://example.com/mixed/";
  static final String NEW_SITE = "https://example.org/mixed/";
  static final List<String> TAGS = List.of("mixed-a", "mixed-b", "mixed-c");

  /** The one campaign that is never deleted, so that its totals are known. */
  static final String LASTING = "lasting";

  private static final Set<String> KINDS =
      Set.of(
          "retag",
          "retarget",
          "bulk delete",
          "restore",
          "erase",
          "bulk erase",
          "campaign delete",
          "visit");
  private static final int RECENT = 6;
  private static final int LINKS_PER_CAMPAIGN = 3;

  /** A link that was asked for, and what its clients were told. */
  record Made(String code, String campaign, boolean acknowledged, AtomicInteger redirects) {}

  final List<Made> made = new CopyOnWriteArrayList<>();

  /** Links whose erase was acknowledged. */
  final Set<String> erased = ConcurrentHashMap.newKeySet();

  /** Codes and campaigns that a delete or an erase named, whatever the answer. */
  final Set<String> endangered = ConcurrentHashMap.newKeySet();

  /** The kinds of request that have succeeded. */
  private final Set<String> done = ConcurrentHashMap.newKeySet();

  final Queue<String> wrongAnswers = new ConcurrentLinkedQueue<>();

  private final List<Instance> instances;
  private final AtomicInteger creates = new AtomicInteger();

  MixedChanges(List<Instance> instances) {
    this.instances = instances;
  }

  void step(Random random) {
    Instance app = instances.get(random.nextInt(instances.size()));
    int draw = random.nextInt(16);
    if (made.isEmpty() || draw < 3) {
      create(app, random);
      return;
    }
    int size = made.size();
    Made link = made.get(size - 1 - random.nextInt(Math.min(size, RECENT)));
    String path = "/links/" + link.code();
    Map<String, String> campaign = Map.of("campaign", link.campaign());
    switch (draw) {
      case 3 ->
          bulk(
              app,
              "retag",
              Map.of("tag", anyTag(random), "campaign", link.campaign()),
              "change",
              Map.of(
                  "removeTags",
                  List.of(TAGS.get(size % 3)),
                  "addTags",
                  List.of(TAGS.get((size + 1) % 3))));
      case 4 ->
          bulk(
              app,
              "retarget",
              campaign,
              "change",
              Map.of(
                  "replaceUrl",
                  size % 2 == 0
                      ? Map.of("from", OLD_SITE, "to", NEW_SITE)
                      : Map.of("from", NEW_SITE, "to", OLD_SITE)));
      case 5 -> {
        endangered.add(link.code());
        bulk(app, "bulk delete", Map.of("codes", List.of(link.code())), "delete", true);
      }
      case 6, 7 -> note("restore", app.api("POST", path + "/restore"), 200, 404, 409);
      case 8 -> erase(app, link, random.nextBoolean());
      case 9, 10 -> deleteCampaign(app, link, draw == 9);
      default -> visit(app, link);
    }
  }

  /** Once all is calm: races on, at least until every kind of change has worked. */
  void finish() {
    Parallel.atOnce(
        6,
        client -> {
          var random = new Random(client);
          for (int steps = 0; steps < 15 || (steps < 200 && !done.containsAll(KINDS)); steps++) {
            step(random);
          }
          return client;
        });
    assertThat(done).containsAll(KINDS);
  }

  private void create(Instance app, Random random) {
    int number = creates.getAndIncrement();
    String code = "mixed" + number;
    String campaign = random.nextInt(3) == 0 ? LASTING : "brief" + number / LINKS_PER_CAMPAIGN;
    Reply reply =
        app.create(
            "url",
            OLD_SITE + code,
            "code",
            code,
            "campaign",
            campaign,
            "tags",
            List.of(anyTag(random)));
    made.add(new Made(code, campaign, note("create", reply, 201), new AtomicInteger()));
  }

  private void erase(Instance app, Made link, boolean inBulk) {
    endangered.add(link.code());
    if (inBulk
        ? bulk(app, "bulk erase", Map.of("codes", List.of(link.code())), "erase", true)
        : note("erase", app.api("DELETE", "/links/" + link.code() + "?erase=true"), 204, 404)) {
      erased.add(link.code());
    }
  }

  private void deleteCampaign(Instance app, Made link, boolean emptyFirst) {
    if (link.campaign().equals(LASTING)) {
      return;
    }
    if (emptyFirst) {
      endangered.add(link.campaign());
      bulk(app, "bulk delete", Map.of("campaign", link.campaign()), "delete", true);
    }
    note("campaign delete", app.api("DELETE", "/campaigns/" + link.campaign()), 204, 404, 409);
  }

  private void visit(Instance app, Made link) {
    Reply reply = app.visit(link.code(), "user-agent", Instance.BROWSER);
    if (note("visit", reply, 302, 404)) {
      link.redirects().incrementAndGet();
      if (!reply.location().endsWith("/" + link.code())) {
        wrongAnswers.add(link.code() + " led to " + reply.location());
      }
    }
  }

  /** Whether it changed a link. */
  private boolean bulk(
      Instance app, String kind, Map<String, ?> filter, String action, Object value) {
    Reply reply = app.api("POST", "/bulk", "filter", filter, action, value);
    boolean changed = note("bulk", reply, 200) && reply.json().get("changed").asInt() > 0;
    if (changed) {
      done.add(kind);
    }
    return changed;
  }

  /** Whether it succeeded. Any request may also get 503. */
  private boolean note(String kind, Reply reply, int success, int... refusals) {
    int status = reply.status();
    if (status == success) {
      done.add(kind);
    } else if (status != 503 && IntStream.of(refusals).noneMatch(refusal -> refusal == status)) {
      wrongAnswers.add(kind + " got " + status + " " + reply.body());
    }
    return status == success;
  }

  private static String anyTag(Random random) {
    return TAGS.get(random.nextInt(TAGS.size()));
  }
}
