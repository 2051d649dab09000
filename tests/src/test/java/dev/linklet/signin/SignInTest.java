package dev.linklet.signin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Instance;
import dev.linklet.rig.OidcProvider;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Servers;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SignInTest extends ServiceTest {
  private static final OidcProvider PROVIDER = OidcProvider.start(Service.BASE_URL);

  /** What a browser brings back from the provider. */
  private record Return(String cookie, String query) {}

  @BeforeEach
  void addAda() throws Exception {
    start();
  }

  @AfterAll
  static void stopProvider() {
    PROVIDER.close();
  }

  @Test
  void aMemberGetsASessionThatIsStoredAsAHashAndEndsAtSignOut() throws Exception {
    Reply done = finish(begin(OidcProvider.person("ada"))).expect(302);

    assertThat(done.location()).isEqualTo(Service.BASE_URL + "/console#/keys");
    assertThat(done.cookies().get(0))
        .matches(
            "linklet_session=\\w{43}; Path=/api; Max-Age=43200; HttpOnly; SameSite=Lax; Secure");
    String cookie = pair(done);
    assertThat(service.items() + " " + service.log).doesNotContain(cookie.split("=", 2)[1]);
    Instance ada =
        app.as(null).with("cookie", "other=1; " + cookie).with("origin", Service.BASE_URL);
    assertThat(ada.api("GET", "/me").json().at("/person/name").asText()).isEqualTo("ada");
    assertThat(app.api("GET", "/audit").json().at("/entries/0/action").asText())
        .isEqualTo("signed-in");
    assertThat(ada.api("POST", "/auth/logout").expect(204).cookies().get(0)).contains("Max-Age=0");
    ada.api("GET", "/links").expect(401);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"iss\": \"https://other.example\"}",
        "{\"aud\": \"other\"}",
        "{\"nonce\": \"other\"}",
        "{\"exp\": 1000}",
        "{\"otherKey\": true}"
      })
  void aTokenThatFailsACheckIsRefused(String spoil) throws Exception {
    assertRefused(
        finish(begin(OidcProvider.person("ada", "spoil", Reply.parse(spoil)))),
        403,
        "did not pass its checks");
  }

  @Test
  void anAnswerCountsOnlyOnceInTimeAndInTheBrowserThatAskedForIt() throws Exception {
    Return mine = begin(OidcProvider.person("ada"));
    Return other = begin(OidcProvider.person("ada"));

    assertRefused(
        finish(new Return(other.cookie(), mine.query())), 400, "not begun in this browser");
    assertRefused(finish(new Return("", mine.query())), 400, "not begun in this browser");
    assertRefused(
        finish(
            new Return(
                mine.cookie(),
                mine.query().replaceFirst("code=[^&]*", other.query().split("&", 2)[0]))),
        403,
        "used already");
    finish(mine).expect(302);
    assertRefused(finish(mine), 403, "used already");
    service.clock.advance(Duration.ofMinutes(15));
    assertRefused(finish(other), 400, "took too long");
  }

  @Test
  void anAddressCountsOnlyIfItIsVerifiedOrTrustedAndNeverIfThatIsDenied() throws Exception {
    String silent = OidcProvider.person("ada", "email_verified", null);
    String denied = OidcProvider.person("ada", "email_verified", false);
    assertRefused(finish(begin(silent)), 403, "has not verified ada@example.com");

    start("OIDC_TRUST_EMAIL=true");

    assertRefused(finish(begin(denied)), 403, "has not verified");
    finish(begin(silent)).expect(302);
  }

  @Test
  void aStrangerIsToldWhomToAskAndAGroupAdmits() throws Exception {
    assertRefused(
        finish(begin(OidcProvider.person("<b>", "groups", List.of("all")))),
        403,
        "&lt;b&gt;@example.com is not a member");
    app.api("PATCH", "/workspaces/default", "groups", Map.of("all", "read")).expect(200);
    finish(begin(OidcProvider.person("bo", "groups", List.of("all")))).expect(302);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://evil.example/console",
        "//evil.example/console",
        "/console@evil.example",
        "/console/../x",
        Service.BASE_URL + ".evil.example/console",
        "/somelink"
      })
  void aReturnAddressOutsideTheConsoleIsRefused(String address) {
    assertThat(app.api("GET", "/auth/login?returnTo=" + address).expect(400).cookies()).isEmpty();
  }

  @Test
  void aProviderThatIsDownOrSlowStopsOnlyNewSignIns() throws Exception {
    Instance ada = app.as(null).with("cookie", pair(finish(begin(OidcProvider.person("ada")))));
    Servers.signal(PROVIDER.process(), "STOP");
    try {
      assertRefused(
          app.send("GET", "/api/v1/auth/login", null, "accept", "text/html"),
          503,
          "provider does not answer");
      ada.api("GET", "/links").expect(200);
      app.visit(app.link(URL)).expect(302);
    } finally {
      Servers.signal(PROVIDER.process(), "CONT");
    }
  }

  private void start(String... settings) throws Exception {
    restartWith(PROVIDER.settings(settings));
    app.api("POST", "/members", "email", "ada@example.com", "role", "write").expect(201);
  }

  private Return begin(String claims) throws Exception {
    Reply login = app.api("GET", "/auth/login?returnTo=/console%23/keys").expect(302);
    assertThat(login.location()).contains("code_challenge_method=S256", "state=", "nonce=");
    return new Return(pair(login), PROVIDER.signIn(login.location(), claims));
  }

  private Reply finish(Return answer) {
    return app.as(null)
        .send(
            "GET",
            "/api/v1/auth/callback?" + answer.query(),
            null,
            "cookie",
            answer.cookie(),
            "accept",
            "text/html");
  }

  private static String pair(Reply reply) {
    return reply.cookies().get(0).split(";", 2)[0];
  }

  private static void assertRefused(Reply reply, int status, String words) {
    assertThat(reply.expect(status).body()).contains(words);
    assertThat(reply.cookies()).isEmpty();
  }
}
