package dev.linklet.bench.cost;

import dev.linklet.contract.link.LinkResponse;
import dev.linklet.platform.text.RandomText;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Usual work, and what it costs. The benchmark prints these, and tests hold them. */
public final class Workloads implements AutoCloseable {
  private static final Duration DAY = Duration.ofDays(1);

  /** The same request, before and after something changed. */
  public record Comparison(Cost before, Cost after) {}

  private final MeteredService service;
  private final CostMeter meter;

  public Workloads(URI dynalite) {
    service = new MeteredService(dynalite);
    meter = service.meter;
  }

  /** For each link, with the counting of its log line. */
  public Cost create(int links) {
    return meter.of(() -> createAndCount(links, _n -> Map.of())).each(links);
  }

  /** For each recipient, with the counting of the log line. */
  public Cost createRecipient(int links) {
    return meter.of(() -> createAndCount(links, Workloads::recipient)).each(links);
  }

  /** For each link. */
  public Cost firstClick(int links, boolean inCampaign) {
    createAndCount(links, inCampaign ? Workloads::recipient : _n -> Map.of())
        .forEach(service::visit);
    return meter.of(service::count).each(links);
  }

  /** A list, before and after each of its links has a click on each of so many days. */
  public Comparison list(int links, int days) {
    List<LinkResponse> made = createAndCount(links, _n -> Map.of());
    Runnable list = () -> service.get("/links", "limit=" + links);
    Cost before = meter.of(list);
    click(made.get(0), days, DAY);
    Map<String, AttributeValue> total = service.total(made.get(0));
    made.forEach(link -> service.copyTotal(total, link));
    return new Comparison(before, meter.of(list));
  }

  /** Reading the total of a link that has a click on each of so many days. */
  public Cost total(int days) {
    LinkResponse link = createAndCount(1, _n -> Map.of()).get(0);
    click(link, days, DAY);
    return meter.of(() -> service.total(link));
  }

  /** Counting one more click in a campaign of so many clicked links. */
  public Cost laterClick(int links) {
    List<LinkResponse> made = createAndCount(links, Workloads::recipient);
    made.forEach(service::visit);
    service.count();
    service.visit(made.get(0));
    return meter.of(service::count);
  }

  /** So many of each, fifty a second, and every key a different one. */
  public Cost wrongKeysAndHealthChecks(int count) {
    return meter.of(
        () -> {
          for (int n = 0; n < count; n++) {
            service.get("/links", "", "lk_" + RandomText.base62(43), 401);
            service.get("/health", "");
            service.advance(Duration.ofMillis(20));
          }
        });
  }

  private List<LinkResponse> createAndCount(int links, IntFunction<Map<String, String>> fields) {
    List<LinkResponse> made = service.create(links, fields);
    service.count();
    return made;
  }

  private void click(LinkResponse link, int times, Duration apart) {
    for (int n = 1; n <= times; n++) {
      service.visit(link);
      service.advance(apart);
      if (n % 100 == 0 || n == times) {
        service.count();
      }
    }
  }

  private static Map<String, String> recipient(int number) {
    return Map.of("campaign", "spring", "externalId", "+4477009" + number);
  }

  @Override
  public void close() {
    service.close();
  }
}
