package dev.linklet.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;

/** The one HTTP client. It follows no redirect, and limits each answer's size and time. */
public final class BoundedHttp {
  /** The body is whole. */
  @SuppressWarnings("ArrayRecordComponent") // Answers are never compared.
  public record Answer(int status, HttpHeaders headers, byte[] body) {
    public String text() {
      return new String(body, UTF_8);
    }

    /** Whether it is a throttle or a passing failure. */
    public boolean isWorthRetrying() {
      return status == 429 || (status >= 502 && status <= 504);
    }

    /** Empty if the answer lacks it. */
    public String header(String name) {
      return headers.firstValue(name).orElse("");
    }
  }

  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(Duration.ofSeconds(10))
          .build();
  private final int mostMegabytes;
  private final Duration longest;

  public BoundedHttp(int mostMegabytes, Duration longest) {
    this.mostMegabytes = mostMegabytes;
    this.longest = longest;
  }

  public Answer send(HttpRequest request) throws IOException {
    var body = new ByteArrayOutputStream();
    var cutOff = new CompletableFuture<HttpResponse<Void>>();
    Consumer<byte[]> keep =
        part -> {
          if (body.size() + part.length > mostMegabytes * 1_000_000L) {
            cutOff.completeExceptionally(tooLarge());
          } else {
            body.writeBytes(part);
          }
        };
    CompletableFuture<HttpResponse<Void>> call =
        http.sendAsync(
            request, HttpResponse.BodyHandlers.ofByteArrayConsumer(part -> part.ifPresent(keep)));
    try {
      // A request's own timeout ends with the headers, so it does not bound a body that trickles.
      HttpResponse<Void> response =
          call.applyToEither(cutOff, Function.identity())
              .get(longest.toMillis(), TimeUnit.MILLISECONDS);
      if (cutOff.isCompletedExceptionally()) {
        throw tooLarge();
      }
      return new Answer(response.statusCode(), response.headers(), body.toByteArray());
    } catch (TimeoutException e) {
      throw new HttpTimeoutException(
          "no whole answer within the limit of " + longest.toSeconds() + " s");
    } catch (ExecutionException | InterruptedException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
    } finally {
      call.cancel(true);
    }
  }

  private IOException tooLarge() {
    return new IOException("it sent more than the limit of " + mostMegabytes + " MB");
  }
}
