package dev.linklet.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.cli.client.Query;
import dev.linklet.faults.History.IdAnswer;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Twenty creates for each external id, four at the same moment, across instances and domains. */
final class ExternalIdRaces {
  private static final int AT_ONCE = 4;
  private static final int RACES_PER_ID = 5;

  private static final int REPLACING = 20;
  private static final String REPLACED = "reset-";

  private final AtomicInteger replacements = new AtomicInteger();
  private final List<Instance> instances;
  private final History history;
  private final AtomicInteger races = new AtomicInteger();

  ExternalIdRaces(List<Instance> instances, History history) {
    this.instances = instances;
    this.history = history;
  }

  /**
   * Twenty calls that each replace the link of one id. Those that fail are sent again, as a backend
   * would.
   */
  void raceToReplace() {
    String id = REPLACED + replacements.getAndIncrement();
    List<Reply> replies =
        Parallel.atOnce(
            REPLACING,
            turn -> {
              Reply reply;
              do {
                reply =
                    instances
                        .get(turn % instances.size())
                        .create(
                            "url",
                            "https://example.com/" + turn,
                            "externalId",
                            id,
                            "replace",
                            true,
                            "idempotencyKey",
                            id + "-" + turn);
              } while (reply.headers().containsKey("Retry-After"));
              return reply;
            });
    assertThat(replies).extracting(Reply::status).isSubsetOf(200, 201, 409);
  }

  void race() {
    int number = races.getAndIncrement() / RACES_PER_ID;
    String id = "order-" + number;
    String campaign = number % 2 == 0 ? "spring" : null;
    history.idAnswers.addAll(
        Parallel.atOnce(
            AT_ONCE,
            turn -> {
              Reply reply =
                  instances
                      .get(turn % instances.size())
                      .create(
                          "url",
                          "https://example.com/" + id,
                          "externalId",
                          id,
                          "domain",
                          Workload.DOMAINS.get(turn % 2),
                          "campaign",
                          campaign);
              return new IdAnswer(id, reply.status(), reply.text("shortUrl"));
            }));
  }

  /** Reads all links, because a lookup by id would not show a second one. */
  void finish() {
    String cursor = null;
    do {
      String path = "/links" + new Query().with("limit", 1000).with("cursor", cursor);
      Reply page = instances.get(0).api("GET", path).expect(200);
      for (JsonNode link : page.json().get("links")) {
        if (link.hasNonNull("externalId")) {
          history.addStored(link.get("externalId").asText(), link.get("shortUrl").asText());
        }
      }
      cursor = page.text("next");
    } while (cursor != null);
    for (int n = 0; n < replacements.get(); n++) {
      assertThat(history.storedLinks.get(REPLACED + n))
          .as("the live links after racing replacements")
          .hasSize(1);
    }
  }
}
