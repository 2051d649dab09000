package dev.linklet.features.shlink;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.shlink.RedirectRule;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Problems;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.http.Response;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A refusal as Shlink's clients expect it. */
public final class ShlinkProblems {
  private static final String TYPES = "https://shlink.io/api/error/";

  /** What Shlink calls the fields that a refusal can name. */
  private static final Map<String, String> FIELDS =
      Map.of(
          "url",
          "longUrl",
          "code",
          "customSlug",
          "startsAt",
          "validSince",
          "expiresAt",
          "validUntil",
          "type",
          "maxVisits",
          "reuse",
          "findIfExists",
          "codeLength",
          "shortCodeLength",
          "q",
          "searchTerm",
          "tag",
          "tags",
          "rules",
          RedirectRule.FIELD);

  @JsonInclude(JsonInclude.Include.NON_NULL)
  private record Problem(
      String type,
      String title,
      int status,
      String detail,
      @Nullable List<String> invalidElements) {}

  private ShlinkProblems() {}

  static Response render(Request request, Refusal refusal) {
    String field =
        refusal.field() == null ? null : FIELDS.getOrDefault(refusal.field(), refusal.field());
    String detail =
        field == null
            ? refusal.detail()
            : field + refusal.detail().substring(requireNonNull(refusal.field()).length());
    Problems.Kind kind = Problems.kind(refusal.reason());
    Problem problem =
        switch (refusal.reason()) {
          case INVALID_INPUT, HOST_NOT_ALLOWED ->
              new Problem(
                  TYPES + "invalid-data",
                  "Invalid data",
                  400,
                  detail,
                  Stream.ofNullable(field).toList());
          case CODE_TAKEN ->
              new Problem(TYPES + "non-unique-slug", "Invalid custom slug", 400, detail, null);
          case NOT_FOUND ->
              new Problem(TYPES + "short-url-not-found", "Short URL not found", 404, detail, null);
          case UNAUTHORIZED ->
              new Problem(
                  TYPES + (hasKey(request) ? "invalid-api-key" : "missing-authentication"),
                  kind.title(),
                  401,
                  detail,
                  null);
          default ->
              new Problem(
                  Problems.type(refusal.reason()), kind.title(), kind.status(), detail, null);
        };
    return Problems.withAdvice(response(problem), refusal);
  }

  public static Response tagNotFound() {
    return response(
        new Problem(TYPES + "tag-not-found", "Tag not found", 404, "No link has this tag", null));
  }

  static Response tagConflict(String tag) {
    return response(
        new Problem(
            TYPES + "tag-conflict",
            "Tag conflict",
            409,
            "There is a tag " + tag + " already",
            null));
  }

  public static Response domainNotFound() {
    return response(
        new Problem(
            TYPES + "domain-not-found", "Domain not found", 404, "There is no such domain", null));
  }

  static Response notServed() {
    return response(
        new Problem(
            "urn:linklet:problem:not-implemented",
            "Not implemented",
            501,
            "Linklet does not serve this route of Shlink's API",
            null));
  }

  private static boolean hasKey(Request request) {
    return !request.header("x-api-key").isBlank()
        || !request.header("authorization").isBlank()
        || request.rawQuery().contains("apiKey=");
  }

  private static Response response(Problem problem) {
    return Response.of(problem.status(), Problems.CONTENT_TYPE, ApiJson.write(problem));
  }
}
