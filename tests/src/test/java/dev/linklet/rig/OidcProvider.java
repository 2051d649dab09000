package dev.linklet.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.local.server.Checkout;
import dev.linklet.local.server.ServerProcess;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** npm's oidc-provider on loopback, and a browser's way through it. */
public record OidcProvider(ServerProcess process, String issuer) implements AutoCloseable {
  public static final String SECRET = "sample-secret";

  /** {@code baseUrl} is that of the service which is its client. */
  public static OidcProvider start(String baseUrl) {
    int port = ServerProcess.freePort();
    List<String> command =
        List.of(
            "node",
            Checkout.resolve("tests/src/test/resources/oidc/provider.mjs").toString(),
            "" + port,
            baseUrl + "/api/v1/auth/callback");
    return new OidcProvider(
        ServerProcess.start(command, Map.of(), Servers.folder("oidc").resolve("provider.log"))
            .listeningOn(port),
        "http://" + ServerProcess.LOOPBACK + ":" + port);
  }

  public String[] settings(String... more) {
    return Stream.concat(
            Stream.of(
                "OIDC_ISSUER=" + issuer, "OIDC_CLIENT_ID=linklet", "OIDC_CLIENT_SECRET=" + SECRET),
            Stream.of(more))
        .toArray(String[]::new);
  }

  /**
   * The claims of somebody whose address is verified, with further names and values in turn. A null
   * value leaves a claim out.
   */
  public static String person(String name, Object... more) {
    return Instance.object(
            "sub", name, "name", name, "email", name + "@example.com", "email_verified", true)
        .<ObjectNode>setAll(Instance.object(more))
        .removeNulls()
        .toString();
  }

  /**
   * Signs in where the service has sent the browser, and gives the query with which the provider
   * sends it back.
   */
  public String signIn(String authorizationUrl, String claims)
      throws IOException, InterruptedException {
    var cookies = new HashMap<String, String>();
    HttpClient browser = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    URI next = URI.create(authorizationUrl);
    while (next.toString().startsWith(issuer + "/")) {
      var request =
          HttpRequest.newBuilder(next).header("Cookie", String.join("; ", cookies.values()));
      if (next.getPath().startsWith("/interaction/")) {
        request.POST(
            HttpRequest.BodyPublishers.ofString("claims=" + URLEncoder.encode(claims, UTF_8)));
      }
      HttpResponse<String> response =
          browser.send(request.build(), HttpResponse.BodyHandlers.ofString());
      response
          .headers()
          .allValues("Set-Cookie")
          .forEach(cookie -> cookies.put(cookie.split("=", 2)[0], cookie.split(";", 2)[0]));
      next =
          next.resolve(
              response
                  .headers()
                  .firstValue("Location")
                  .orElseThrow(() -> new AssertionError(response.body())));
    }
    return next.getRawQuery();
  }

  @Override
  public void close() {
    process.close();
  }
}
