package dev.linklet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.linklet.rig.Reply;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The list of short URLs on loopback, as Shlink's OpenAPI document describes it. */
final class MockShlink implements AutoCloseable {
  static final String KEY = "shlink-key";

  /** Few, so that a few links fill many pages. */
  private static final int PAGE_SIZE = 3;

  private record Stored(Instant created, ObjectNode json) {}

  volatile int apiVersion = 3;
  volatile boolean knowsTotal = true;
  volatile boolean newestFirst = true;
  volatile boolean readsEndDate = true;
  volatile int deepestPage = Integer.MAX_VALUE;

  /** The status for a request, by its number from 1. */
  final Map<Integer, Integer> failures = new ConcurrentHashMap<>();

  /** The JSON of links' rules, by their codes. */
  final Map<String, String> rules = new ConcurrentHashMap<>();

  private final List<Stored> links = new CopyOnWriteArrayList<>();
  private final AtomicInteger requests = new AtomicInteger();
  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

  MockShlink() throws IOException {
    server.createContext("/", this::answer);
    server.createContext("/rest/v3/short-urls/", this::answerRules);
    server.start();
  }

  String address() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /** Gives the link's JSON, for the test to change. It shows no fraction of a second. */
  ObjectNode add(String code, Instant created) {
    var link =
        (ObjectNode)
            Reply.parse(
                """
                {"domain": null, "title": null, "tags": [], "crawlable": false,
                 "forwardQuery": true, "hasRedirectRules": false,
                 "visitsSummary": {"total": 0, "nonBots": 0, "bots": 0},
                 "meta": {"validSince": null, "validUntil": null, "maxVisits": null}}
                """);
    links.add(new Stored(created, link));
    return link.put("shortCode", code)
        .put("shortUrl", "https://old.example/" + code)
        .put("longUrl", "https://example.com/" + code)
        .put("dateCreated", time(created));
  }

  static String time(Instant time) {
    return time.truncatedTo(ChronoUnit.SECONDS)
        .atOffset(ZoneOffset.ofHours(2))
        .format(DateTimeFormatter.ISO_OFFSET_DATE_TIME);
  }

  private void answer(HttpExchange exchange) throws IOException {
    Map<String, String> query =
        Stream.of(exchange.getRequestURI().getRawQuery().split("&"))
            .map(pair -> pair.split("=", 2))
            .collect(Collectors.toMap(pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8)));
    int page = Integer.parseInt(query.getOrDefault("page", "1"));
    Integer failure = failures.get(requests.incrementAndGet());
    if (!exchange.getRequestURI().getPath().equals("/rest/v" + apiVersion + "/short-urls")) {
      refuse(exchange, 404, "not-found");
    } else if (!KEY.equals(exchange.getRequestHeaders().getFirst("X-Api-Key"))) {
      refuse(exchange, 401, "invalid-api-key");
    } else if (query.containsKey("orderBy") || page > deepestPage) {
      refuse(exchange, 400, "invalid-data");
    } else if (failure != null) {
      refuse(exchange, failure, "internal-server-error");
    } else {
      send(exchange, 200, Map.of("shortUrls", list(page, query.get("endDate"))));
    }
  }

  private void answerRules(HttpExchange exchange) throws IOException {
    String code =
        exchange
            .getRequestURI()
            .getPath()
            .replaceFirst("/rest/v3/short-urls/(.*)/redirect-rules", "$1");
    if (rules.containsKey(code)) {
      send(exchange, 200, Map.of("redirectRules", Reply.parse(rules.get(code))));
    } else {
      refuse(exchange, 404, "not-found");
    }
  }

  private Map<String, Object> list(int page, @Nullable String endDate) {
    Instant end =
        endDate != null && readsEndDate ? OffsetDateTime.parse(endDate).toInstant() : Instant.MAX;
    Comparator<Stored> oldestFirst = Comparator.comparing(Stored::created);
    List<ObjectNode> all =
        links.stream()
            .filter(link -> !link.created().isAfter(end))
            .sorted(newestFirst ? oldestFirst.reversed() : oldestFirst)
            .map(Stored::json)
            .toList();
    List<ObjectNode> data = all.stream().skip((page - 1L) * PAGE_SIZE).limit(PAGE_SIZE).toList();
    int total = knowsTotal || data.size() < PAGE_SIZE ? all.size() : page * PAGE_SIZE + 1;
    return Map.of(
        "data",
        data,
        "pagination",
        Map.of(
            "currentPage", page,
            "pagesCount", (total + PAGE_SIZE - 1) / PAGE_SIZE,
            "itemsPerPage", PAGE_SIZE,
            "itemsInCurrentPage", data.size(),
            "totalItems", total));
  }

  private static void refuse(HttpExchange exchange, int status, String type) throws IOException {
    send(exchange, status, Map.of("type", "https://shlink.io/api/error/" + type, "status", status));
  }

  private static void send(HttpExchange exchange, int status, Object json) throws IOException {
    byte[] body = Reply.JSON.writeValueAsBytes(json);
    exchange
        .getResponseHeaders()
        .add("Content-Type", status == 200 ? "application/json" : "application/problem+json");
    exchange.sendResponseHeaders(status, body.length);
    try (exchange) {
      exchange.getResponseBody().write(body);
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
