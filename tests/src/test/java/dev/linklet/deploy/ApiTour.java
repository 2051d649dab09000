package dev.linklet.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.rig.Instance;
import dev.linklet.rig.OidcProvider;
import dev.linklet.rig.OpenApi;
import dev.linklet.rig.QrCodes;
import dev.linklet.rig.Reply;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** Calls every route of a rehearsal, on the paths that need each of the roles' permissions. */
final class ApiTour {
  private static final String URL = "https://example.com/";

  private final Rehearsal rehearsal;
  private final Template service;
  private final Instance app;
  private final List<String> called = new ArrayList<>();

  ApiTour(Rehearsal rehearsal, Template service) {
    this.rehearsal = rehearsal;
    this.service = service;
    Instance plain = rehearsal.app();
    this.app =
        new Instance(
            event -> {
              called.add(event.requestContext.http.method + " " + event.rawPath);
              return plain.functions().apply(event);
            },
            plain.key());
  }

  void run() throws IOException {

    olderRoutesAndPages();
    passwordsAndReports();
    campaignsAndTags();
    historyAndErasure();
    keysAndBlocks();
    channels();
    shlink();
    webhooks();
  }

  /** Signs in through each payload version, since they carry cookies in different ways. */
  void teams(OidcProvider provider) throws IOException, InterruptedException {
    app.api("POST", "/workspaces", "name", "sales").expect(201);
    app.api("PATCH", "/workspaces/sales", "title", "Sales").expect(200);
    Instance sales = app.in("sales");
    String member =
        "/members/"
            + sales
                .api("POST", "/members", "email", "ada@example.com", "role", "read")
                .expect(201)
                .text("id");
    sales.api("PATCH", member, "role", "write").expect(200);
    sales.api("GET", "/insights").expect(200);

    Reply login = app.api("GET", "/auth/login").expect(302);
    String query = provider.signIn(login.location(), OidcProvider.person("ada"));
    Reply done =
        withCookie(login.cookies().get(0)).api("GET", "/auth/callback?" + query).expect(302);
    Instance ada = withCookie(done.cookies().get(0));
    ada.api("GET", "/insights").expect(200);
    assertThat(ada.api("GET", "/me").text("workspace")).isEqualTo("sales");
    ada.send("POST", "/api/v1/auth/logout", null, "origin", Rehearsal.BASE_URL).expect(204);
    ada.api("GET", "/links").expect(401);

    JsonNode begun = inFirstPayload("Signin", "/auth/login", "", "");
    JsonNode ended =
        inFirstPayload(
            "Signin",
            "/auth/callback",
            provider.signIn(begun.at("/headers/Location").asText(), OidcProvider.person("ada")),
            begun.at("/multiValueHeaders/Set-Cookie/0").asText());
    assertThat(ended.has("cookies")).isFalse();
    assertThat(
            inFirstPayload(
                    "Shorten", "/me", "", ended.at("/multiValueHeaders/Set-Cookie/0").asText())
                .get("body")
                .asText())
        .contains("ada@example.com");

    assertThat(sales.api("GET", "/members").body()).contains("\"ada\"");
    sales.api("DELETE", member).expect(204);
    assertThat(sales.api("GET", "/audit").body()).contains("signed-in");
    assertThat(get("/workspaces").get("workspaces")).hasSize(2);
    app.api("DELETE", "/workspaces/sales").expect(204);
  }

  private Instance withCookie(String setCookie) {
    return new Instance(
        event -> {
          event.cookies = List.of(setCookie.split(";", 2)[0]);
          return app.functions().apply(event);
        },
        null);
  }

  private JsonNode inFirstPayload(String function, String path, String query, String setCookie) {
    Map<String, List<String>> parameters =
        Stream.of(query.split("&"))
            .filter(pair -> !pair.isEmpty())
            .map(pair -> pair.split("=", 2))
            .collect(toMap(pair -> pair[0], pair -> List.of(URLDecoder.decode(pair[1], UTF_8))));
    return rehearsal.invoke(
        service,
        function,
        Instance.object(
                "httpMethod",
                "GET",
                "path",
                "/api/v1" + path,
                "multiValueQueryStringParameters",
                parameters,
                "headers",
                Map.of("Cookie", setCookie.split(";", 2)[0]))
            .toString());
  }

  /** The operations in the service's OpenAPI document that the tour has not called. */
  List<String> missed() {
    return new OpenApi(app)
        .operations().stream()
            .filter(
                operation ->
                    called.stream()
                        .noneMatch(call -> call.matches(operation.replaceAll("\\{\\w+}", "[^/]+"))))
            .toList();
  }

  private void olderRoutesAndPages() {
    assertThat(app.send("GET", "/short?url=" + URL, null).text("shorturl"))
        .startsWith("https://rehearsal.execute-api.us-east-1.amazonaws.com/");
    String shortUrl = post("/s/createUrl", "url", URL).expect(201).text("shortUrl");
    post("/s/deleteUrl", "k", shortUrl.substring(shortUrl.lastIndexOf('/') + 1)).expect(201);
    app.send("GET", "/console", null).expect(200);
    app.send("GET", "/console/uplot.js", null).expect(200);
    List.of("/me", "/domains", "/health").forEach(this::get);
  }

  private void passwordsAndReports() throws IOException {
    String code = app.link(URL, "password", "right");
    app.send("POST", "/" + code, "password=wrong").expect(403);
    app.send("POST", "/" + code, "password=right").expect(303);
    app.api("GET", "/links/" + code + "/qr").expect(200);
    assertThat(app.api("GET", "/links/" + code + "/qr?format=png").expect(200).headers())
        .containsEntry("Content-Type", "image/png");

    rehearsal.deliverLogs(service);
    assertThat(app.listed("")).contains(code);
    assertThat(get("/links/" + code).get("clicks").asInt()).isEqualTo(1);
    assertThat(get("/links/" + code + "/stats").get("clicks").asInt()).isEqualTo(1);
    assertThat(get("/reports/daily").get("created").asInt()).isPositive();
    app.api("GET", "/reports/daily?format=csv").expect(200);
  }

  private void campaignsAndTags() throws IOException {
    List<String> codes =
        app.links(
            2,
            n ->
                Map.of(
                    "url",
                    URL,
                    "campaign",
                    "spring",
                    "externalId",
                    "order-" + n,
                    "tags",
                    List.of("a")));
    app.visit(codes.get(0)).expect(302);
    Reply leaver = app.api("POST", "/keys", "name", "Leaver", "scope", "write");
    app.visit(app.as(leaver.text("key")).link(URL)).expect(302);
    app.api("DELETE", "/keys/" + leaver.text("id")).expect(204);
    Map<String, String> filter = Map.of("campaign", "spring");
    app.api("POST", "/bulk", "filter", filter, "change", Map.of("addTags", List.of("b")))
        .expect(200);

    rehearsal.deliverLogs(service);
    assertThat(app.listed("tag=b")).containsExactlyInAnyOrderElementsOf(codes);
    assertThat(get("/tags").get("tags")).hasSize(2);
    assertThat(get("/search?q=order&sort=clicks").findValuesAsText("code")).isEqualTo(codes);
    app.api("PUT", "/campaigns/spring", "recipe", Map.of("url", URL)).expect(200);
    assertThat(get("/campaigns").get("campaigns")).hasSize(1);
    assertThat(get("/campaigns/spring").get("clicks").asInt()).isEqualTo(1);
    assertThat(get("/campaigns/spring/stats").get("clicks").asInt()).isEqualTo(1);
    insightsOf(filter);
    app.api("POST", "/bulk", "filter", filter, "delete", true).expect(200);
    app.api("DELETE", "/campaigns/spring").expect(204);
  }

  private void insightsOf(Map<String, String> filter) {
    String editor = app.api("POST", "/keys", "name", "Lead", "scope", "editor").text("key");
    Reply share =
        app.as(editor).api("POST", "/shares", "title", "Spring", "filter", filter).expect(201);
    assertThat(
            app.as(share.text("token"))
                .api("GET", "/insights?groupBy=link,campaign")
                .expect(200)
                .json()
                .at("/totals/clicks")
                .asInt())
        .isOne();
    assertThat(get("/insights?groupBy=owner").findValuesAsText("title")).contains("Leaver");
    assertThat(get("/events?campaign=spring").get("events")).hasSize(1);
    assertThat(get("/shares").get("shares")).hasSize(1);
    app.api("DELETE", "/shares/" + share.text("id")).expect(204);
  }

  private void historyAndErasure() throws IOException {
    String code = app.link(URL);
    String path = "/links/" + code;
    app.visit(code).expect(302);
    app.api("PATCH", path, "url", URL + "moved", "ttl", "90d").expect(200);
    app.api("DELETE", path).expect(204);
    app.api("POST", path + "/restore").expect(200);
    rehearsal.deliverLogs(service);
    assertThat(get(path + "/history").get("revisions")).hasSize(4);

    List<Item> history =
        rehearsal.table().query(ItemKind.ANY.partition("history#" + get(path).get("id").asText()));
    app.api("DELETE", path + "?erase=true").expect(204);
    // As an edit that raced with the erase would leave it.
    rehearsal.table().putAll(history);
    rehearsal.deliverLogs(service);
    app.api("GET", path + "/history").expect(404);
  }

  private void keysAndBlocks() {
    String id = app.api("POST", "/keys", "name", "CI", "scope", "read").expect(201).text("id");
    String rotated = app.api("POST", "/keys/" + id + "/rotate").expect(200).text("key");
    app.as(rotated).api("GET", "/links").expect(200);
    app.as(rotated).api("GET", "/reports/daily").expect(200);
    app.api("DELETE", "/keys/" + id).expect(204);

    assertThat(get("/keys?revoked=true").findValuesAsText("id")).contains(id);

    app.api("POST", "/blocks", "host", "bad.example").expect(201);
    assertThat(get("/blocks").findValuesAsText("host")).containsExactly("bad.example");
    app.api("DELETE", "/blocks/bad.example").expect(204);
  }

  private void channels() throws IOException {
    String domain = "/domains/" + URI.create(Rehearsal.BASE_URL).getHost();
    app.api("PATCH", domain, "assetLinks", List.of()).expect(200);
    assertThat(get(domain).get("assetLinks").isArray()).isTrue();
    app.api(
            "PATCH",
            "/workspaces/default",
            "logo",
            Base64.getEncoder().encodeToString(QrCodes.logo(new Random(1))))
        .expect(200);
    app.api("GET", "/workspaces/default/logo").expect(200);
    app.api("GET", "/links/" + app.link(URL) + "/qr?format=png&logo=true").expect(200);
  }

  private void shlink() {
    String code = post("/rest/v3/short-urls", "longUrl", URL).expect(200).text("shortCode");
    assertThat(app.send("GET", "/rest/v3/short-urls", null, "x-api-key", app.key()).body())
        .contains(code);
    for (String path :
        List.of(
            "/short-urls/" + code + "/visits",
            "/visits",
            "/visits/non-orphan",
            "/tags/stats",
            "/domains/DEFAULT/visits")) {
      app.send("GET", "/rest/v3" + path, null).expect(200);
    }
    assertThat(app.visit(code + "/qr-code").expect(200).headers())
        .containsEntry("Content-Type", "image/png");
    app.send("DELETE", "/rest/v3/short-urls/" + code, null, "x-api-key", app.key()).expect(204);
  }

  /** The receiver asks for a pause at its first call, so that deliveries have to wait. */
  private void webhooks() throws IOException {
    var bodies = new CopyOnWriteArrayList<String>();
    HttpServer receiver =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    receiver.createContext(
        "/",
        exchange -> {
          try (exchange) {
            bodies.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            exchange.getResponseHeaders().set("Retry-After", "1");
            exchange.sendResponseHeaders(bodies.size() == 1 ? 503 : 204, -1);
          }
        });
    receiver.start();
    try {
      String url = "http://" + ServerProcess.LOOPBACK + ":" + receiver.getAddress().getPort();
      String id =
          app.api(
                  "POST",
                  "/webhooks",
                  "url",
                  url,
                  "events",
                  List.of("link.used"),
                  "campaign",
                  "orders")
              .expect(201)
              .text("id");
      String path = "/webhooks/" + id;
      assertThat(get("/webhooks").findValuesAsText("id")).containsExactly(id);
      // A test makes the clicks function read the subscriptions at once.
      app.api("POST", path + "/test").expect(202);
      rehearsal.deliverLogs(service);
      app.visit(
              app.link(
                  URL,
                  "maxVisits",
                  1,
                  "confirm",
                  false,
                  "campaign",
                  "orders",
                  "externalId",
                  "order-42"))
          .expect(302);

      rehearsal.deliverLogs(service);
      await()
          .atMost(Duration.ofMinutes(1))
          .untilAsserted(
              () -> {
                rehearsal.deliverQueue();
                rehearsal.invoke(service, "Webhooks", "{\"ping\": true}");
                assertThat(get(path + "/deliveries").findValuesAsText("status"))
                    .containsExactly("delivered", "delivered");
              });
      assertThat(bodies).anyMatch(body -> body.contains("order-42"));
      app.api("PATCH", path, "paused", true).expect(200);
      app.api("POST", path + "/rotate").expect(200);
      app.api("POST", path + "/resend").expect(202);
      app.api("DELETE", path).expect(204);
    } finally {
      receiver.stop(0);
    }
  }

  private JsonNode get(String path) {
    return app.api("GET", path).expect(200).json();
  }

  private Reply post(String path, Object... fields) {
    return app.send(
        "POST",
        path,
        Instance.object(fields).toString(),
        "content-type",
        "application/json",
        "x-api-key",
        app.key());
  }
}
