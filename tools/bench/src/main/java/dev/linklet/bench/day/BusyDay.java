package dev.linklet.bench.day;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.platform.deadline.Concurrently;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One campaign is made at 1,000 links a second, and two in five of its recipients click. Two
 * receivers want each click, and one of them is dead.
 */
public record BusyDay(int recipients, int clickSeconds) {
  private static final int BATCH = 100;
  private static final int BATCHES_A_SECOND = 10;
  private static final int SETTLING_SECONDS = 180;

  /**
   * A pause of this process makes a receiver seem slow, and its events then wait for the schedule.
   */
  private static final int LONGEST_SETTLING = 1800;

  /**
   * {@code totals} are the campaign's links and clicked links, its clicks, and those that insights
   * counts.
   */
  public record Result(
      List<Integer> totals,
      int delivered,
      int inFlight,
      String deadReceiver,
      PartitionLoad load,
      Map<String, Double> bill) {}

  public int clicks() {
    return recipients * 2 / 5;
  }

  public Result play(Path folder) throws IOException {
    Set<String> delivered = ConcurrentHashMap.newKeySet();
    HttpServer healthy =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 256);
    healthy.createContext(
        "/",
        exchange -> {
          try (exchange) {
            exchange.getRequestBody().readAllBytes();
            delivered.add(exchange.getRequestHeaders().getFirst("webhook-id"));
            exchange.sendResponseHeaders(204, -1);
          }
        });
    healthy.start();
    try (var service = new PlayedService(folder)) {
      subscribe(service, healthy.getAddress().getPort());
      service.endSecond();
      subscribe(service, ServerProcess.freePort());
      List<String> codes = makeLinks(service);
      for (List<String> second :
          Concurrently.chunks(
              codes.subList(0, clicks()), (clicks() + clickSeconds - 1) / clickSeconds)) {
        second.forEach(service::visit);
        service.endSecond();
      }
      int settling = 0;
      while (settling < SETTLING_SECONDS
          || (delivered.size() < clicks() && settling < LONGEST_SETTLING)) {
        service.endSecond();
        settling++;
      }
      JsonNode campaign = service.get("/campaigns/launch");
      service.bill.of("DynamoDB").accept(service.table.cost());
      return new Result(
          Stream.of(
                  campaign.get("links"),
                  campaign.get("linksClicked"),
                  campaign.get("clicks"),
                  service.get("/insights").at("/totals/clicks"))
              .map(JsonNode::asInt)
              .toList(),
          delivered.size(),
          service.queue.inFlight(),
          service.get("/webhooks").at("/webhooks/0/status").asText(),
          service.table.load,
          service.bill.lines());
    } finally {
      healthy.stop(0);
    }
  }

  private static void subscribe(PlayedService service, int port) {
    service.post(
        "/webhooks",
        Map.of(
            "url",
            "http://" + ServerProcess.LOOPBACK + ":" + port,
            "events",
            List.of("link.clicked")),
        201);
  }

  private List<String> makeLinks(PlayedService service) {
    var codes = new ArrayList<String>();
    for (int first = 0; first < recipients; first += BATCH) {
      List<Map<String, String>> links =
          IntStream.range(first, Math.min(recipients, first + BATCH))
              .mapToObj(
                  n ->
                      Map.of(
                          "url",
                          "https://shop.example.com/launch?utm_source=sms&t=" + n,
                          "campaign",
                          "launch",
                          "externalId",
                          "+4477009" + n))
              .toList();
      codes.addAll(service.post("/batch", Map.of("links", links), 200).findValuesAsText("code"));
      if (first / BATCH % BATCHES_A_SECOND == BATCHES_A_SECOND - 1) {
        service.endSecond();
      }
    }
    return codes;
  }
}
