package dev.linklet.contract.shlink;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.platform.fault.Refusal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The body of Shlink's route for a link's rules, in either direction. */
public record RedirectRules(
    @Nullable String defaultLongUrl, @Nullable List<RedirectRule> redirectRules) {
  /** Refuses JSON that has no list of rules. */
  public static List<RedirectRule> read(String json) {
    try {
      return Optional.ofNullable(ApiJson.readResponse(json, RedirectRules.class))
          .map(RedirectRules::redirectRules)
          .orElseThrow(() -> Refusal.missing(RedirectRule.FIELD));
    } catch (JsonProcessingException e) {
      throw Refusal.invalid(
          RedirectRule.FIELD, "must be a list of rules, each with a longUrl and conditions");
    }
  }
}
