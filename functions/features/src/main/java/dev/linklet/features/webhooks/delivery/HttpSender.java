package dev.linklet.features.webhooks.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.linklet.features.webhooks.PublicAddresses;
import dev.linklet.features.webhooks.Subscription;
import dev.linklet.platform.queue.Message;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.Proxy;
import java.time.Duration;
import java.time.Instant;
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
  private static final Duration TIME_LIMIT = Duration.ofSeconds(10);
  private static final MediaType JSON = MediaType.get("application/json");

  private final boolean allowPrivate;
  private final OkHttpClient client;

  /**
   * How an attempt ended.
   *
   * @param status the receiver's answer, if it gave one
   * @param failure null for a success
   * @param timedOut whether the receiver used up its time
   */
  record Attempt(@Nullable Integer status, @Nullable String failure, boolean timedOut) {}

  HttpSender(boolean allowPrivate) {
    this.allowPrivate = allowPrivate;
    this.client =
        new OkHttpClient.Builder()
            .proxy(Proxy.NO_PROXY)
            .socketFactory(
                new GuardedSockets(address -> allowPrivate || PublicAddresses.isPublic(address)))
            .followRedirects(false)
            .callTimeout(TIME_LIMIT)
            .build();
  }

  Attempt send(Subscription subscription, Message message, Instant now) {
    Request request =
        new Request.Builder()
            .url(subscription.url())
            .header("User-Agent", "Linklet")
            .header("webhook-id", message.id())
            .header("webhook-timestamp", Long.toString(now.getEpochSecond()))
            .header("webhook-signature", signature(subscription, message, now))
            .post(RequestBody.create(message.body().getBytes(UTF_8), JSON))
            .build();
    if (!allowPrivate && !request.isHttps()) {
      return new Attempt(null, "The receiver's URL is not HTTPS", false);
    }
    try (Response response = client.newCall(request).execute()) {
      String note = response.isRedirect() ? ", and redirects are not followed" : "";
      return new Attempt(
          response.code(),
          response.isSuccessful() ? null : "The receiver answered " + response.code() + note,
          false);
    } catch (InterruptedIOException e) {
      return new Attempt(
          null, "The receiver did not answer within " + TIME_LIMIT.toSeconds() + " s", true);
    } catch (IOException e) {
      return new Attempt(null, Values.cut(reason(e), 200), false);
    }
  }

  /** The client wraps a failed connection's own message in one that only names the host. */
  private static String reason(IOException failure) {
    String own = requireNonNullElse(failure.getMessage(), failure.getClass().getSimpleName());
    return failure.getCause() instanceof ConnectException cause
        ? own + ": " + cause.getMessage()
        : own;
  }

  private static String signature(Subscription subscription, Message message, Instant now) {
    try {
      return new Webhook(subscription.secret())
          .sign(message.id(), now.getEpochSecond(), message.body());
    } catch (WebhookSigningException | EmptyWebhookSecretException e) {
      throw new IllegalStateException(e);
    }
  }
}
