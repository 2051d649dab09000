package dev.linklet.faults;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.contract.json.RecordFields;
import dev.linklet.core.event.EventLine;
import dev.linklet.core.option.Edit;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.http.Request;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Routes;
import dev.linklet.rig.ServerStorage;
import dev.linklet.rig.Service;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

/**
 * Generated requests get no 500, and cannot put anything of their own into a header or a log line.
 */
class AnyRequestTest {
  private static final Set<String> HEADERS =
      Set.of(
          "Access-Control-Allow-Origin",
          "Access-Control-Expose-Headers",
          "Allow",
          "Cache-Control",
          "Content-Disposition",
          "Content-Language",
          "Content-Security-Policy",
          "Content-Type",
          "ETag",
          "Linklet-Expires-At",
          "Linklet-Notice",
          "Linklet-Stale-Until",
          "Location",
          "Referrer-Policy",
          "Retry-After",
          "Vary",
          "WWW-Authenticate",
          "X-Content-Type-Options",
          "X-Robots-Tag");

  /** Shlink's, whose records are in no route's description. */
  private static final List<String> SHLINK_FIELDS =
      List.of(
          "longUrl",
          "customSlug",
          "validSince",
          "validUntil",
          "findIfExists",
          "shortCodeLength",
          "apiKey",
          "page",
          "itemsPerPage",
          "searchTerm",
          "tags[]",
          "startDate",
          "endDate");

  // Made once, since jqwik keeps a generator only for the same arbitrary.
  private static final Arbitrary<String> AWKWARD =
      Arbitraries.of(
          "\r\nSet-Cookie: a=1",
          "%0d%0a",
          "%",
          "%ff",
          "\0",
          "\ud800",
          "😀",
          "é",
          "ß",
          "../",
          "/",
          "\\",
          "#",
          "?",
          "&",
          "=",
          ":",
          "@",
          "[",
          "]",
          "::1",
          ".",
          " ",
          "\"",
          "<",
          "-1",
          "0",
          "1",
          "99999999999999999999",
          "x".repeat(5000),
          "xn--");
  private static final Arbitrary<String> TEXTS =
      Arbitraries.oneOf(
              AWKWARD,
              Arbitraries.strings().ofMaxLength(6),
              Arbitraries.strings().alpha().ofMaxLength(6))
          .list()
          .ofMaxSize(4)
          .map(pieces -> String.join("", pieces));
  private static final Arbitrary<String> URLS =
      Combinators.combine(
              Arbitraries.of(
                  "https://",
                  "https://example.com",
                  "https://example.com/",
                  "ftp://a.",
                  "HTTP:/",
                  ""),
              TEXTS)
          .as(String::concat);
  private static final Arbitrary<String> VALUES =
      Arbitraries.oneOf(
          TEXTS,
          URLS,
          Arbitraries.of(
              "true",
              "once",
              "permanent",
              "read",
              "5",
              "30d",
              "csv",
              "Asia/Kolkata",
              "1970-01-01",
              "9999-12-31",
              "1970-01-01T00:00:00Z",
              "2030-06-01T12:00:01Z",
              "9998-12-31T23:59:59-18:00"));
  private static final Arbitrary<Object> ANY_VALUE =
      Arbitraries.<Object>oneOf(
          VALUES,
          Arbitraries.longs(),
          Arbitraries.doubles(),
          Arbitraries.of(true, false),
          VALUES.list().ofMaxSize(2),
          Arbitraries.just(Map.of()));

  private ServerStorage servers;
  private Service service;
  private List<String> routes;
  private List<String> queryFields;
  private List<String> bodyFields;

  /** The record that each route's body is bound to. */
  private Map<String, Class<?>> bodies;

  @BeforeProperty
  void start() {
    // DynamoDB refuses some text that the memory table takes, such as an empty or overlong key.
    servers = new ServerStorage();
    service =
        new Service(
            servers,
            "ANONYMOUS=true",
            "ANONYMOUS_PER_MINUTE=10000",
            "ORIGIN_SECRET=0123456789abcdef");
    makeKnownLink();
    List<Route> served = Routes.of(service);
    routes =
        Stream.concat(
                served.stream().map(route -> route.method() + " " + route.path()),
                Stream.of(
                    "GET /{code}",
                    "HEAD /{code}",
                    "POST /{code}",
                    "GET /s/{code}",
                    "OPTIONS /{code}"))
            .toList();
    queryFields =
        fieldsOf(served.stream().map(route -> route.description().query()), "domain", "key", "k");
    bodyFields = fieldsOf(served.stream().map(route -> route.description().body()));
    bodies =
        served.stream()
            .filter(route -> route.description().body() != null)
            .collect(
                toMap(
                    route -> route.method() + " " + route.path(),
                    route -> route.description().body()));
  }

  private static List<String> fieldsOf(Stream<Class<?>> records, String... more) {
    return Stream.of(
            records
                .filter(Objects::nonNull)
                .flatMap(AnyRequestTest::components)
                .map(RecordComponent::getName),
            SHLINK_FIELDS.stream(),
            Stream.of(more))
        .flatMap(names -> names)
        .distinct()
        .toList();
  }

  /** A password is left out only because hashing one is slow on purpose. */
  private static Stream<RecordComponent> components(Class<?> record) {
    return RecordFields.components(record).stream()
        .filter(field -> !field.getName().equals("password"));
  }

  @Property(seed = "9", tries = 1000)
  void anyBodyOfARoutesOwnFields(@ForAll("routesWithBodies") List<String> request) {

    String[] route = request.get(0).split(" ", 2);
    send(route[0], route[1].replaceFirst("\\{\\w+}", "known"), request.get(1));
  }

  @Provide
  Arbitrary<List<String>> routesWithBodies() {
    return Arbitraries.of(new TreeSet<>(bodies.keySet()))
        .flatMap(
            route ->
                object(bodies.get(route))
                    .map(body -> List.of(route, Reply.JSON.valueToTree(body).toString())));
  }

  /** Has every required field, so that most bodies get past the first check. */
  private Arbitrary<Object> object(Class<?> record) {
    List<RecordComponent> fields = components(record).toList();
    return Arbitraries.of(fields)
        .set()
        .ofMaxSize(Math.min(2, fields.size()))
        .flatMap(
            chosen -> {
              List<RecordComponent> sent =
                  fields.stream()
                      .filter(field -> chosen.contains(field) || RecordFields.isRequired(field))
                      .toList();
              return Combinators.combine(
                      sent.stream()
                          .map(
                              field ->
                                  valueOf(field.getType())
                                      .map(value -> Map.entry(field.getName(), value)))
                          .toList())
                  .as(
                      members ->
                          members.stream().collect(toMap(Map.Entry::getKey, Map.Entry::getValue)));
            });
  }

  private Arbitrary<Object> valueOf(Class<?> type) {
    if (type == boolean.class) {
      return Arbitraries.of(true, true, false);
    }
    return type.isRecord() && type != Edit.class ? object(type) : ANY_VALUE;
  }

  @AfterProperty
  void stop() throws Exception {
    service.close();
  }

  @Property(seed = "7", tries = 2000)
  void anyRequest(
      @ForAll("routes") String route,
      @ForAll("segments") String segment,
      @ForAll("queries") String query,
      @ForAll("headers") Map<String, String> headers,
      @ForAll("bodies") String body) {

    String[] parts = route.split(" ", 2);
    send(
        parts[0],
        parts[1].replaceFirst("\\{\\w+\\+?}", Matcher.quoteReplacement(segment)) + "?" + query,
        body,
        headers.entrySet().stream()
            .flatMap(header -> Stream.of(header.getKey(), header.getValue()))
            .toArray(String[]::new));
  }

  @Property(seed = "8", tries = 1000)
  void anyTargetIsRefusedOrKept(@ForAll("urls") String url, @ForAll("texts") String query) {
    Reply made = check(service.first.create("url", url, "forwardQuery", true));
    if (made.status() == 201) {
      assertThat(check(service.first.visit(made.text("code"))).location())
          .isEqualTo(made.text("url"));
      check(service.first.visit(made.text("code") + "?" + query, "user-agent", query)).expect(302);
      if (url.strip().matches("[!-~]+")) {
        assertThat(made.text("url")).isEqualTo(url.strip());
      }
    }
  }

  private void send(String method, String target, String body, String... headers) {
    Reply reply = check(service.first.send(method, target, body, headers));
    // Any change may have deleted it.
    if (reply.status() < 300 && !method.equals("GET")) {
      makeKnownLink();
    }
  }

  private void makeKnownLink() {
    service.first.create(
        "url",
        "https://example.com/?a=1#b",
        "code",
        "known",
        "forwardQuery",
        true,
        "tags",
        List.of("once"));
  }

  private Reply check(Reply reply) {
    if (reply.status() == 501) {
      assertThat(reply.text("type")).isEqualTo("urn:linklet:problem:not-implemented");
    } else {
      assertThat(reply.status()).as("%s %s", reply.body(), service.log).isLessThan(500);
    }
    assertThat(HEADERS).containsAll(reply.headers().keySet());
    assertThat(reply.headers().values()).allMatch(value -> value.matches("[ -~]+"));
    assertThat(service.log)
        .allSatisfy(line -> assertThat(line).doesNotContain("\n", "\r"))
        .filteredOn(line -> line.startsWith("{\"linklet"))
        .allMatch(line -> EventLine.read(line, null).isPresent());
    service.log.clear();
    servers.dynamo.calls.clear();
    return reply;
  }

  @Provide
  Arbitrary<String> routes() {
    return Arbitraries.of(routes);
  }

  @Provide
  Arbitrary<String> texts() {
    return TEXTS;
  }

  @Provide
  Arbitrary<String> urls() {
    return URLS;
  }

  @Provide
  Arbitrary<String> segments() {
    return Arbitraries.oneOf(Arbitraries.just("known"), TEXTS);
  }

  private Arbitrary<String> form(List<String> names) {
    return Arbitraries.maps(Arbitraries.of(names), VALUES)
        .ofMaxSize(2)
        .map(pairs -> pairs.entrySet().stream().map(String::valueOf).collect(joining("&")));
  }

  @Provide
  Arbitrary<String> queries() {
    return Arbitraries.oneOf(Arbitraries.just(""), form(queryFields), TEXTS);
  }

  @Provide
  Arbitrary<Map<String, String>> headers() {
    Arbitrary<String> names =
        Arbitraries.of(
            "authorization",
            "x-api-key",
            "content-type",
            "accept",
            "accept-language",
            "user-agent",
            "referer",
            "host",
            "if-none-match",
            "cloudfront-viewer-address",
            "cloudfront-viewer-country");
    return Arbitraries.maps(names, VALUES)
        .ofMaxSize(3)
        .map(
            headers -> {
              var vouchedFor = new HashMap<>(headers);
              vouchedFor.put(Request.ORIGIN_SECRET_HEADER, "0123456789abcdef");
              return vouchedFor;
            });
  }

  @Provide
  Arbitrary<String> bodies() {
    Arbitrary<Object> value = ANY_VALUE.injectNull(0.1);
    Arbitrary<ObjectNode> link =
        Arbitraries.maps(Arbitraries.of(bodyFields), value)
            .ofMaxSize(2)
            .map(
                members ->
                    Instance.object("url", "https://example.com/")
                        .setAll((ObjectNode) Reply.JSON.valueToTree(members)));
    return Arbitraries.oneOf(
        link.map(ObjectNode::toString),
        link.map(one -> one.deepCopy().set("longUrl", one.get("url")).toString()),
        link.map(one -> Instance.object("links", List.of(one)).toString()),
        form(bodyFields),
        TEXTS);
  }
}
