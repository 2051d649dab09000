package dev.linklet.contract.link;

import dev.linklet.core.target.Target;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The UTM parameters of a link's own URL. */
public record UtmValues(
    @Nullable String source,
    @Nullable String medium,
    @Nullable String campaign,
    @Nullable String term,
    @Nullable String content) {
  static UtmValues of(Target target) {
    Map<String, String> query = target.parameters();
    return new UtmValues(
        query.get("utm_source"),
        query.get("utm_medium"),
        query.get("utm_campaign"),
        query.get("utm_term"),
        query.get("utm_content"));
  }
}
