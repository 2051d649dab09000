package dev.linklet.features.shlink;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.service.DomainList;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.option.Tags;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.health.HealthCheck;
import dev.linklet.features.links.find.TagSearch;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.table.Page;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shlink's tags, domains and health. Its last route takes all that is left under {@code /rest}. */
public record ShlinkServiceRoutes(TagSearch tags, HealthCheck healthCheck, Settings settings) {
  /** Clients choose their features by this. */
  private static final String VERSION = "4.0.0";

  private static final int MOST_TAGS = 5000;

  private record TagQuery(
      @JsonUnwrapped Paging paging, @Nullable String searchTerm, @Nullable String orderBy) {}

  private record Health(String status, String version, Map<String, String> links) {}

  private record Redirects(
      @Nullable String baseUrlRedirect,
      @Nullable String regular404Redirect,
      @Nullable String invalidShortUrlRedirect) {}

  private record Domain(String domain, boolean isDefault, Redirects redirects) {}

  public List<Route> routes() {
    Stream<Route> versioned =
        ShlinkApi.VERSIONS.stream()
            .flatMap(
                version ->
                    Stream.of(
                        ShlinkApi.route("GET", version + "/tags", Permission.READ_LINKS)
                            .slow()
                            .to(this::tags),
                        ShlinkApi.route("GET", version + "/domains", Permission.READ_LINKS)
                            .to(_call -> domains()),
                        ShlinkApi.route("GET", version + "/health", null).to(this::health)));
    return Stream.concat(
            versioned,
            Stream.of(
                ShlinkApi.route("GET", "/rest/health", null).to(this::health),
                ShlinkApi.notServed("/rest/{path+}")))
        .toList();
  }

  private Response tags(Call call) {
    TagQuery query = ShlinkFields.bind(call.request().query(), TagQuery.class);
    if (query.orderBy() != null && !query.orderBy().equalsIgnoreCase("tag-ASC")) {
      throw Refusal.invalid("orderBy", "can only be tag-ASC");
    }
    Page<String> all = tags.list(call.actor(), null, MOST_TAGS);
    if (all.next() != null) {
      throw Refusal.of(
          Refusal.Reason.INVALID_INPUT,
          "The tags cannot be listed in one call, which takes "
              + MOST_TAGS
              + " at most; use /api/v1/tags");
    }
    String term = Tags.folded(requireNonNullElse(query.searchTerm(), ""));
    List<String> found =
        all.items().stream().filter(tag -> Tags.folded(tag).contains(term)).toList();
    int size = query.paging().size(MOST_TAGS);
    return Answers.json(
        200,
        Map.of(
            "tags",
            query
                .paging()
                .of(
                    found.stream().skip((query.paging().number() - 1L) * size).limit(size).toList(),
                    size,
                    found.size())));
  }

  private Response domains() {
    var fallback =
        new Redirects(settings.fallbackUrl(), settings.fallbackUrl(), settings.fallbackUrl());
    List<Domain> all =
        DomainList.of(settings.domains()).domains().stream()
            .map(
                each ->
                    new Domain(each.domain(), each.isDefault(), new Redirects(null, null, null)))
            .toList();
    return Answers.json(200, Map.of("domains", Map.of("data", all, "defaultRedirects", fallback)));
  }

  private Response health(Call call) {
    boolean up = healthCheck.run().storeUp();
    String base = call.domains().baseUrl();
    return Response.of(
        up ? 200 : 503,
        "application/health+json",
        ApiJson.write(
            new Health(
                up ? "pass" : "fail",
                VERSION,
                Map.of("about", base + "/console", "project", base + "/api/v1/openapi.json"))));
  }
}
