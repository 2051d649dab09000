package dev.linklet.faults;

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

  private final List<Instance> instances;
  private final History history;
  private final AtomicInteger races = new AtomicInteger();

  ExternalIdRaces(List<Instance> instances, History history) {
    this.instances = instances;
    this.history = history;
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
  }
}
