package dev.linklet.features.webhooks.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.linklet.features.webhooks.Delivery;
import dev.linklet.features.webhooks.PublicAddresses;
import dev.linklet.features.webhooks.Subscription;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.Proxy;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/**
 * Signs a message as Standard Webhooks specifies, and posts it. Only the status of the answer is
 * read.
 */
public final class HttpSender {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(15);
  private static final MediaType JSON = MediaType.get("application/json");

  private final boolean allowPrivate;
  private final OkHttpClient client;
  private final InstantSource clock;

  /**
   * How an attempt ended.
   *
   * @param status the receiver's answer, if it gave one
   * @param failure null for a success
   * @param retryAfter how long the receiver asked to be left alone; zero if it did not
   */
  record Attempt(
      @Nullable Integer status, @Nullable String failure, Duration retryAfter, Duration took) {}

  HttpSender(boolean allowPrivate, InstantSource clock) {
    this.clock = clock;
    this.allowPrivate = allowPrivate;
    this.client =
        new OkHttpClient.Builder()
            .proxy(Proxy.NO_PROXY)
            .socketFactory(
                new GuardedSockets(address -> allowPrivate || PublicAddresses.isPublic(address)))
            .followRedirects(false)
            .callTimeout(TIME_LIMIT)
            .connectTimeout(TIME_LIMIT)
            .readTimeout(TIME_LIMIT)
            .writeTimeout(TIME_LIMIT)
            .build();
  }

  Attempt send(Subscription subscription, Delivery delivery, Instant now) {
    String body = delivery.body();
    if (body == null) {
      return new Attempt(
          null, "Its body was sealed with another signing secret", Duration.ZERO, Duration.ZERO);
    }
    Request request =
        new Request.Builder()
            .url(subscription.url())
            .header("User-Agent", "Linklet")
            .header("webhook-id", delivery.id())
            .header("webhook-timestamp", Long.toString(now.getEpochSecond()))
            .header(
                "webhook-signature",
                subscription.secrets().at(now).stream()
                    .map(secret -> signature(secret, delivery.id(), body, now))
                    .collect(joining(" ")))
            .post(RequestBody.create(body.getBytes(UTF_8), JSON))
            .build();
    if (!allowPrivate && !request.isHttps()) {
      return new Attempt(null, "The receiver's URL is not HTTPS", Duration.ZERO, Duration.ZERO);
    }
    try (Response response = client.newCall(request).execute()) {
      String note = response.isRedirect() ? ", and redirects are not followed" : "";
      return new Attempt(
          response.code(),
          response.isSuccessful() ? null : "The receiver answered " + response.code() + note,
          retryAfter(response, now),
          since(now));
    } catch (InterruptedIOException e) {
      return new Attempt(
          null,
          "The receiver did not answer within " + TIME_LIMIT.toSeconds() + " s",
          Duration.ZERO,
          TIME_LIMIT);
    } catch (IOException e) {
      return new Attempt(null, Values.cut(reason(e), 200), Duration.ZERO, since(now));
    }
  }

  private Duration since(Instant start) {
    return Duration.between(start, clock.instant());
  }

  /** The header has seconds or a date. */
  private static Duration retryAfter(Response response, Instant now) {
    String text = requireNonNullElse(response.header("Retry-After"), "");
    if (text.matches("\\d{1,9}")) {
      return Duration.ofSeconds(Long.parseLong(text));
    }
    Instant date = response.headers().getInstant("Retry-After");
    return date != null && date.isAfter(now) ? Duration.between(now, date) : Duration.ZERO;
  }

  /** The client wraps a failed connection's own message in one that only names the host. */
  private static String reason(IOException failure) {
    String own = requireNonNullElse(failure.getMessage(), failure.getClass().getSimpleName());
    return failure.getCause() instanceof ConnectException cause
        ? own + ": " + cause.getMessage()
        : own;
  }

  private static String signature(String secret, String id, String body, Instant now) {
    try {
      return new Webhook(secret).sign(id, now.getEpochSecond(), body);
    } catch (WebhookSigningException | EmptyWebhookSecretException e) {
      throw new IllegalStateException(e);
    }
  }
}
