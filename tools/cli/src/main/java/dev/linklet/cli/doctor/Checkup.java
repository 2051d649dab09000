package dev.linklet.cli.doctor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.doctor.Visitor.Answer;
import dev.linklet.cli.links.arguments.LinkName;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.link.NewLink;
import dev.linklet.contract.service.Health;
import dev.linklet.contract.service.Me;
import dev.linklet.core.cache.LinkCache;
import dev.linklet.core.code.Code;
import dev.linklet.core.option.LinkType;
import dev.linklet.core.target.Target;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The checks of a running service. Its links live for minutes, and it deletes them at the end. */
record Checkup(Api api, Visitor visitor, Findings findings, String target, Duration clickWait) {
  private static final Duration SPARE_LIFETIME = Duration.ofMinutes(10);
  private static final Duration SLOW = Duration.ofMillis(500);
  private static final int TIMED_VISITS = 5;

  /** A new instance's first connection to the cache can time out. */
  private static final int HEALTH_TRIES = 4;

  /** False if the service does not answer, so that no further check can tell anything. */
  boolean health() {
    boolean up =
        findings
            .check(
                "health",
                Cures.HEALTH,
                () -> "release " + requireNonNullElse(readHealth().version(), "2.0 or earlier"))
            .isPresent();
    if (up) {
      cache();
    }
    return up;
  }

  /** Visits at the API's own address, which works before any domain does. */
  void links() {
    create(LinkType.NORMAL, null)
        .ifPresent(
            link -> {
              if (expect("follow it", link, redirect())) {
                create(LinkType.NORMAL, null).ifPresent(this::timeToFirstByte);
              }
              create(LinkType.ONCE, null).ifPresent(this::spend);
              findings.check("its QR code is a PNG", Cures.IMAGE, () -> fetchQrCode(link));
              if (!findings.anyFailed()) {
                findings.check("its click is counted", Cures.CLICK, () -> awaitClick(link));
              }
              delete(link);
              expectRefusal("it is gone", link, 404);
            });
  }

  /**
   * Gateways decode a path in ways of their own. A chosen code stays its key's, so each run of one
   * key uses the same.
   */
  void oddCode() {
    findings.check(
        "a code with + and an emoji",
        Cures.ODD_CODE,
        () -> {
          Me me = api.me();
          String owner =
              me.person() != null ? me.person().id() : me.key() != null ? me.key().id() : "";
          String code = "doctor+🩺" + Digests.sha256Hex(owner).substring(0, 8);
          ObjectNode fields =
              fieldsOf(LinkType.NORMAL, null)
                  .put("code", code)
                  .put("externalId", code)
                  .put("replace", true);
          LinkResponse link =
              api.send(
                  "POST", "/links", ApiJson.bind(fields, false, NewLink.class), LinkResponse.class);
          visitor.open(atApi(link)).expect(redirect());
          visitor
              .open(api.address() + "/" + URLEncoder.encode(link.code(), UTF_8))
              .expect(redirect());
          api.delete(path(link));
          return link;
        });
  }

  /** Visits each domain at its short URL. */
  void domains() {
    findings
        .check("list the domains", Cures.WRITE, api::hosts)
        .ifPresent(hosts -> hosts.forEach(this::domain));
  }

  private void domain(String domain) {
    create(LinkType.NORMAL, domain)
        .ifPresent(
            link -> {
              findings.check(
                  "domain " + domain,
                  Cures.DOMAIN,
                  () -> visitor.open(link.shortUrl()).expect(redirect()));
              delete(link);
            });
  }

  private void spend(LinkResponse link) {
    findings.check(
        "a previewer does not spend it",
        Cures.REDIRECT,
        () -> visitor.preview(atApi(link)).expect(new Answer(200, "")));
    findings
        .check(
            "a browser gets the button page",
            Cures.BUTTON_PAGE,
            () -> visitor.openButtonPage(atApi(link)))
        .flatMap(
            button ->
                findings.check(
                    "spend it",
                    Cures.PRESS,
                    () -> visitor.press(button).expect(new Answer(303, Target.encode(target)))))
        .ifPresent(_redirect -> expectRefusal("it is spent", link, 410));
    delete(link);
  }

  private byte[] fetchQrCode(LinkResponse link) throws IOException {
    byte[] image =
        api.bytes(
            new LinkName(new Code(link.code()), link.domain())
                .path("/qr", new Query().with("format", "png")));
    if (!new String(image, ISO_8859_1).startsWith("\211PNG")) {
      throw new IOException("the answer is not the image's own bytes");
    }
    return image;
  }

  private Health readHealth() throws IOException {
    return api.get("/health", Health.class);
  }

  private void cache() {
    try {
      Health health = readHealth();
      for (int tries = 1;
          tries < HEALTH_TRIES && health.cacheFault() == LinkCache.Fault.TIMEOUT;
          tries++) {
        Api.backOff(tries);
        health = readHealth();
      }
      findings.add(CacheFinding.of(health));
    } catch (IOException e) {
      findings.add(Finding.failed("cache", e, Cures.HEALTH));
    }
  }

  /**
   * Takes a link of its own: these visits can make it hot, and its delete then shows a second late.
   */
  private void timeToFirstByte(LinkResponse link) {
    var times = new ArrayList<Duration>();
    findings.check(
        "time to first byte",
        Cures.REDIRECT,
        () -> {
          while (times.size() < TIMED_VISITS) {
            times.add(visitor.time(atApi(link)));
          }
          Collections.sort(times);
          return times.get(TIMED_VISITS / 2).toMillis() + " ms, the median of " + TIMED_VISITS;
        });
    if (times.size() == TIMED_VISITS && times.get(TIMED_VISITS / 2).compareTo(SLOW) > 0) {
      findings.add(
          new Finding(
              "speed",
              Finding.Level.WARNING,
              "a redirect takes over " + SLOW.toMillis() + " ms",
              Cures.SPEED));
    }
    delete(link);
  }

  private String awaitClick(LinkResponse link) throws IOException {
    Instant start = Instant.now();
    for (int tries = 1;
        requireNonNullElse(api.get(path(link), LinkResponse.class).clicks(), 0L) == 0;
        tries++) {
      if (Instant.now().isAfter(start.plus(clickWait))) {
        throw new IOException("not within " + clickWait.toSeconds() + " s");
      }
      Api.backOff(tries);
    }
    return "after " + Duration.between(start, Instant.now()).toSeconds() + " s";
  }

  private ObjectNode fieldsOf(LinkType type, @Nullable String domain) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("url", target)
        .put("type", Values.spelling(type))
        .put("domain", domain)
        .put("ttl", clickWait.plus(SPARE_LIFETIME).toSeconds());
  }

  private Optional<LinkResponse> create(LinkType type, @Nullable String domain) {
    NewLink request = ApiJson.bind(fieldsOf(type, domain), false, NewLink.class);
    return findings.check(
        "create a " + Values.spelling(type) + " link",
        Cures.WRITE,
        () -> api.send("POST", "/links", request, LinkResponse.class));
  }

  private void delete(LinkResponse link) {
    findings.check(
        "delete the " + Values.spelling(link.type()) + " link",
        Cures.WRITE,
        () -> {
          api.delete(path(link));
          return link;
        });
  }

  private boolean expect(String name, LinkResponse link, Answer wanted) {
    return findings
        .check(name, Cures.REDIRECT, () -> visitor.open(atApi(link)).expect(wanted))
        .isPresent();
  }

  /** With a fallback URL set, a dead link redirects there, as an unknown code does. */
  private void expectRefusal(String name, LinkResponse link, int status) {
    findings.check(
        name,
        Cures.REDIRECT,
        () -> {
          Answer unknown = visitor.open(api.address() + "/no.such.link");
          return visitor
              .open(atApi(link))
              .expect(unknown.location().isEmpty() ? new Answer(status, "") : unknown);
        });
  }

  private Answer redirect() {
    return new Answer(302, Target.encode(target));
  }

  private String atApi(LinkResponse link) {
    return api.address() + "/" + Target.encode(link.code());
  }

  private static String path(LinkResponse link) {
    return new LinkName(new Code(link.code()), link.domain()).path();
  }
}
