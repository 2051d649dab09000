package dev.linklet.features.links;

import dev.linklet.contract.link.LinkResponse;
import dev.linklet.core.link.LinkDetails;
import dev.linklet.core.link.LinkVersion;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.text.Values;
import java.util.List;
import java.util.function.Predicate;

/** A link's version as {@code ETag} and {@code If-Match} spell it: {@code "ID.REVISION"}. */
public final class EntityTags {
  public static final String IF_MATCH = "If-Match";
  public static final String IF_MATCH_MEANING =
      "The link's ETag. The answer is 412 if it has changed since.";

  private EntityTags() {}

  public static Response tagged(int status, LinkDetails link) {
    return Answers.withStaleUntil(Answers.json(status, LinkResponse.of(link)), link.staleUntil())
        .with("ETag", '"' + text(link.stored().version()) + '"');
  }

  /** A weak tag counts too, because a proxy that compresses an answer weakens its tag. */
  public static Predicate<LinkVersion> expectedBy(Call call) {
    List<String> tags =
        Values.list(call.request().header("if-match").replace("W/", "").replace("\"", ""));
    return tags.isEmpty() || tags.contains("*")
        ? LinkVersion.ANY
        : version -> tags.contains(text(version));
  }

  private static String text(LinkVersion version) {
    return version.linkId() + "." + version.revision();
  }
}
