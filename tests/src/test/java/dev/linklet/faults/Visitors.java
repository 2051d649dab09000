package dev.linklet.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.core.code.LinkAddress;
import dev.linklet.faults.History.Kind;
import dev.linklet.faults.History.Op;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** People who open links. Each presses "Try again" after a 503, and may reach another instance. */
record Visitors(List<Instance> instances, History history) {
  private static final int RETRIES = 2;
  private static final Pattern TOKEN = Pattern.compile("name=\"visit\" value=\"([^\"]+)\"");

  /** Follows the link. Only a 503 page tells this visitor a token. */
  void open(int turn, LinkAddress link) {
    Instant start = history.clock.instant();
    Reply reply =
        instance(turn).visit(link.code().text(), "host", link.domain(), "accept", "text/html");
    String token = reply.status() == 503 ? tokenOn(reply) : UUID.randomUUID().toString();
    record(link, token, start, reply);
    if (reply.status() == 503) {
      submit(turn + 1, link, token);
    }
  }

  /** Sends one form twice at once. */
  void submitTwice(int turn, LinkAddress link) {
    String token = UUID.randomUUID().toString();
    Parallel.atOnce(2, tap -> submit(turn + tap, link, token));
  }

  private Reply submit(int turn, LinkAddress link, String token) {
    for (int retry = 0; ; retry++) {
      Instant start = history.clock.instant();
      Reply reply =
          instance(turn + retry)
              .send(
                  "POST",
                  "/" + link.code().text(),
                  "visit=" + token,
                  "host",
                  link.domain(),
                  "content-type",
                  "application/x-www-form-urlencoded");
      record(link, token, start, reply);
      if (reply.status() != 503 || retry == RETRIES) {
        return reply;
      }
    }
  }

  private void record(LinkAddress link, String token, Instant start, Reply reply) {
    history.ops.add(
        new Op(
            Kind.VISIT,
            link,
            reply.location(),
            0,
            token,
            reply.status(),
            start,
            history.clock.instant()));
  }

  private Instance instance(int turn) {
    return instances.get(turn % instances.size()).as(null);
  }

  private static String tokenOn(Reply page) {
    Matcher field = TOKEN.matcher(page.body());
    assertThat(field.find()).as("a 503 page carries the visit").isTrue();
    return field.group(1);
  }
}
