package dev.linklet.cli.imports.shlink;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.BoundedHttp;
import dev.linklet.cli.client.Query;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.shlink.RedirectRule;
import dev.linklet.contract.shlink.RedirectRules;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.time.InstantSource;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shlink's short URLs and their rules. It follows no redirect, so the key goes to this address
 * only.
 */
final class ShlinkApi {
  private static final int PAGE_SIZE = 200;
  private static final int TRIES = 4;

  record Pagination(int currentPage, int pagesCount, int totalItems) {}

  record ShlinkPage(List<ShlinkLink> data, Pagination pagination) {
    ShlinkPage {
      data = List.copyOf(data);
      requireNonNull(pagination);
    }
  }

  record Answer(ShlinkPage shortUrls) {
    Answer {
      requireNonNull(shortUrls);
    }
  }

  private final BoundedHttp http = new BoundedHttp(10, Duration.ofSeconds(60));
  private final ShlinkBudget budget =
      new ShlinkBudget(InstantSource.system(), Runtime.getRuntime().maxMemory());
  private final String base;
  private final String key;

  /** Drops to 2 for a Shlink that is too old to have version 3 of the API. */
  private int version = 3;

  ShlinkApi(String address, Map<String, String> environment) {
    this.base = address.strip().replaceFirst("(/rest(/v\\d)?)?/?$", "");
    this.key = environment.getOrDefault("SHLINK_API_KEY", "").strip();
    if (!base.matches("https?://[\\w.:\\[\\]-]++[\\w/.~-]*")) {
      throw Refusal.invalid("--from-shlink", "must be an address such as https://s.example.com");
    }
    if (!key.matches("[ -~]+")) {
      throw Refusal.invalid("SHLINK_API_KEY", "must be set to an API key of " + base);
    }
  }

  /** A page of the links made up to {@code endDate}, or of all, in the server's own order. */
  ShlinkPage page(int number, @Nullable OffsetDateTime endDate) throws IOException {
    Query query =
        new Query()
            .with("page", number)
            .with("itemsPerPage", PAGE_SIZE)
            .with(
                "endDate",
                endDate == null ? null : endDate.format(DateTimeFormatter.ISO_OFFSET_DATE_TIME));
    BoundedHttp.Answer response = getPatiently(query.toString());
    if (response.status() == 404 && version == 3) {
      version = 2;
      response = getPatiently(query.toString());
    }
    ShlinkPage page = read(response);
    budget.spend(response.body().length, page.pagination().pagesCount());
    if (!page.data().isEmpty() && page.pagination().currentPage() != number) {
      throw new IOException(base + " answered with another page than the one asked for");
    }
    return page;
  }

  /**
   * Shlink 4.0 to 4.2 does not say which links have rules, and must be asked about each.
   *
   * @throws Refusal if it will not tell this one link's
   */
  List<RedirectRule> rules(ShlinkLink link) throws IOException {
    if (link.deviceLongUrls() != null
        || version == 2
        || Boolean.FALSE.equals(link.hasRedirectRules())) {
      return link.deviceRules();
    }
    String code =
        URLEncoder.encode(link.shortCode(), UTF_8).replace("%2F", "/").replace("+", "%20");
    BoundedHttp.Answer response =
        getPatiently("/" + code + "/redirect-rules" + new Query().with("domain", link.domain()));
    budget.spend(response.body().length);
    if (response.status() == 404 && link.hasRedirectRules() == null) {
      return List.of();
    }
    if (List.of(400, 404, 501).contains(response.status())) {
      throw Refusal.invalid(
          RedirectRule.FIELD, "could not be read: " + Values.cut(response.text(), 300));
    }
    requireSuccess(response);
    return RedirectRules.read(response.text());
  }

  private BoundedHttp.Answer getPatiently(String rest) throws IOException {
    BoundedHttp.Answer response = get(rest);
    for (int tries = 1; tries < TRIES && response.isWorthRetrying(); tries++) {
      Api.backOff(tries);
      response = get(rest);
    }
    return response;
  }

  private BoundedHttp.Answer get(String rest) throws IOException {
    var request =
        HttpRequest.newBuilder(URI.create(base + "/rest/v" + version + "/short-urls" + rest))
            .header("Accept", "application/json")
            .header("X-Api-Key", key);
    try {
      return http.send(request.build());
    } catch (IOException e) {
      throw new IOException(
          "No answer from Shlink at "
              + base
              + " ("
              + requireNonNullElse(e.getMessage(), e.toString())
              + ")",
          e);
    }
  }

  private void requireSuccess(BoundedHttp.Answer response) throws IOException {
    if (response.status() == 401) {
      throw new IOException("Set SHLINK_API_KEY to a valid key for " + base);
    }
    if (response.status() != 200) {
      String cause =
          response
              .headers()
              .firstValue("Location")
              .map("it redirects to "::concat)
              .orElse(response.text());
      throw new IOException(
          base + " answered with status " + response.status() + ": " + Values.cut(cause, 300));
    }
  }

  private ShlinkPage read(BoundedHttp.Answer response) throws IOException {
    requireSuccess(response);
    try {
      return ApiJson.readResponse(response.text(), Answer.class).shortUrls();
    } catch (JsonProcessingException e) {
      throw new IOException(base + " did not answer with Shlink's list of short URLs", e);
    }
  }
}
