package dev.linklet.cli.doctor;

import dev.linklet.cli.client.BoundedHttp;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens short links as a browser would, with no API key, and follows no redirect. */
final class Visitor {
  private static final String BROWSER =
      "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";

  private static final Pattern VISIT_FIELD = Pattern.compile("name=\"visit\" value=\"(\\w+)\"");

  private final BoundedHttp http = new BoundedHttp(10, Duration.ofSeconds(60));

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

  /** The form on a button page. */
  record Button(String url, String visit) {}

  Answer open(String url) throws IOException {
    return answer(send(request(url, BROWSER)));
  }

  Answer preview(String url) throws IOException {
    return answer(send(request(url, "Slackbot")));
  }

  Button openButtonPage(String url) throws IOException {
    BoundedHttp.Answer page = send(request(url, BROWSER));
    answer(page).expect(new Answer(200, ""));
    Matcher field = VISIT_FIELD.matcher(page.text());
    if (!field.find()) {
      throw new IOException("the page has no button");
    }
    return new Button(url, field.group(1));
  }

  Answer press(Button button) throws IOException {
    return answer(
        send(
            request(button.url(), BROWSER)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString("visit=" + button.visit()))));
  }

  /** The time until the answer's headers, on a connection that is open already. It is no click. */
  Duration time(String url) throws IOException {
    long start = System.nanoTime();
    send(request(url, BROWSER).method("HEAD", HttpRequest.BodyPublishers.noBody()));
    return Duration.ofNanos(System.nanoTime() - start);
  }

  private static HttpRequest.Builder request(String url, String agent) {
    return HttpRequest.newBuilder(URI.create(url)).header("User-Agent", agent);
  }

  private static Answer answer(BoundedHttp.Answer response) {
    return new Answer(response.status(), response.header("Location"));
  }

  private BoundedHttp.Answer send(HttpRequest.Builder builder) throws IOException {
    HttpRequest request = builder.build();
    try {
      return http.send(request);
    } catch (IOException e) {
      throw new IOException("no answer from " + request.uri() + " (" + e + ")", e);
    }
  }
}
