package dev.linklet.cli.doctor;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;

/** Opens short links as a browser would, with no API key, and follows no redirect. */
final class Visitor {
  private static final String BROWSER =
      "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
  private static final Duration TIME_LIMIT = Duration.ofSeconds(60);

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  /** {@code location} is empty unless it is a redirect. */
  record Answer(int status, String location) {
    Answer expect(Answer wanted) throws IOException {
      if (!equals(wanted)) {
        throw new IOException("expected " + wanted.text() + ", got " + text());
      }
      return this;
    }

    private String text() {
      return location.isEmpty() ? Integer.toString(status) : status + " to " + location;
    }
  }

  Answer open(String url) throws IOException {
    return send("GET", url, BROWSER);
  }

  Answer preview(String url) throws IOException {
    return send("GET", url, "Slackbot");
  }

  /** The time until the answer's headers, on a connection that is open already. It is no click. */
  Duration time(String url) throws IOException {
    long start = System.nanoTime();
    send("HEAD", url, BROWSER);
    return Duration.ofNanos(System.nanoTime() - start);
  }

  private Answer send(String method, String url, String agent) throws IOException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(url))
            .method(method, HttpRequest.BodyPublishers.noBody())
            .header("User-Agent", agent)
            .timeout(TIME_LIMIT)
            .build();
    try {
      HttpResponse<Void> response = http.send(request, HttpResponse.BodyHandlers.discarding());
      return new Answer(
          response.statusCode(), response.headers().firstValue("Location").orElse(""));
    } catch (IOException | InterruptedException e) {
      throw new IOException("no answer from " + url + " (" + e + ")", e);
    }
  }
}
