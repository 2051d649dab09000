package dev.linklet.channels;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.text.PercentEncoding;
import dev.linklet.redirect.RedirectHandler;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a path means besides being a code. */
class PathsTest extends ServiceTest {
  private static final List<String> PIECES =
      List.of(
          "/",
          "/",
          "/",
          ".",
          "..",
          "%2e",
          "%2E%2e",
          "%252e",
          "%2f",
          "%252f",
          "%5c",
          "%255C",
          "a",
          "@evil.example",
          "%3F",
          "%23",
          "%0d%0a",
          "%09",
          ";",
          "%20",
          "%25",
          "%zz",
          ":",
          "%C3%A9",
          "%c0%ae",
          "+");

  @Test
  void aPathIsForwardedUnlessItIsALinkItself() {
    app.link(
        "https://example.com/docs/?v=2#top",
        "code",
        "docs",
        "forwardPath",
        true,
        "forwardQuery",
        true);
    app.link(URL, "code", "docs/own");
    app.link(URL, "code", "plain");

    assertThat(
            Stream.of(
                    "docs/a/b?x=1",
                    "docs/own",
                    "docs/",
                    "s/docs/a b/",
                    "docs/(old)",
                    "docs/it's?lk=qr")
                .map(path -> app.visit(path).location()))
        .containsExactly(
            "https://example.com/docs/a/b?v=2&x=1#top",
            URL,
            "https://example.com/docs/?v=2#top",
            "https://example.com/docs/a%20b/?v=2#top",
            "https://example.com/docs/(old)?v=2#top",
            "https://example.com/docs/it's?v=2#top");
    app.visit("plain/a").expect(404);
    app.visit("docs/" + "a".repeat(2000)).expect(404);
    app.create("url", URL, "code", "a/b", "forwardPath", true).expect(400);
    app.api("PATCH", "/links/docs:own", "forwardPath", true).expect(400);
    app.api("PATCH", "/links/docs", "disabled", true).expect(200);
    app.visit("docs/a").expect(410);
  }

  @Test
  void noForwardedPathLeavesTheHostOrClimbsThroughEitherPayload() {
    app.link("https://example.com/base", "code", "deep", "forwardPath", true);
    app.link("https://example.com", "code", "bare", "forwardPath", true);
    var random = new Random(1);
    int forwarded = 0;
    for (int n = 0; n < 3000; n++) {
      String start = n % 2 == 0 ? "https://example.com/base" : "https://example.com";
      String path =
          (n % 2 == 0 ? "/deep/" : "/bare/")
              + random
                  .ints(1 + random.nextInt(6), 0, PIECES.size())
                  .mapToObj(PIECES::get)
                  .collect(joining());
      var first = new GatewayEvent();
      first.httpMethod = "GET";
      first.path = path;
      Reply reply =
          Reply.of(
              new RedirectHandler(service.dependencies())
                  .handleRequest(
                      n % 4 < 2
                          ? first
                          : GatewayEvent.of("GET", PercentEncoding.decodePath(path), Map.of()),
                      null));
      if (reply.status() == 404) {
        continue;
      }
      forwarded++;
      assertThat(reply.expect(302).location())
          .as(path)
          .matches(Pattern.quote(start) + "(/[!-~&&[^?#\\\\]]*)?");
      String seen = reply.location().substring(start.length());
      for (int decodings = 0; decodings < 3; decodings++) {
        assertThat(seen.split("[/\\\\;]", -1)).as(path).doesNotContain("..");
        seen = PercentEncoding.decodePath(seen).replaceAll(";[^/\\\\]*", "");
      }
    }
    assertThat(forwarded).isGreaterThan(1000);
  }

  @Test
  void aPathThatIsRefusedOrNotForwardedSpendsNoVisit() {
    app.link(URL, "code", "once", "type", "once");
    app.link(URL, "code", "file", "type", "once", "forwardPath", true);

    Stream.of("once/a", "file/a/../b").forEach(path -> app.visit(path).expect(404));

    assertThat(Stream.of("once", "file/a").map(path -> app.visit(path).location()))
        .containsExactly(URL, URL + "/a");
  }

  @Test
  void aPlusShowsAnOpenLinksTargetAndNoOther() {
    app.link(URL + "?a=<b>", "code", "open");
    app.link(URL, "code", "c");
    app.link(URL + "/own", "code", "c+");
    app.link(URL, "code", "x/.well-known/y");
    app.link(URL, "code", "once", "type", "once");
    app.link(URL, "code", "locked", "passwordHash", SESAME_HASH);
    app.link(URL, "code", "later", "startsAt", "2030-06-02T00:00:00Z");
    service.log.clear();

    assertThat(app.visit("open+").expect(200).body())
        .contains(URL + "?a=&lt;b&gt;", Service.BASE_URL + "/open");
    Stream.of("once+", "locked+", "later+")
        .forEach(path -> assertThat(app.visit(path).expect(404).body()).doesNotContain(URL));

    assertThat(service.log).noneMatch(line -> line.contains("\"visit\""));
    assertThat(Stream.of("c+", "x/.well-known/y", "once").map(path -> app.visit(path).location()))
        .containsExactly(URL + "/own", URL, URL);
  }
}
