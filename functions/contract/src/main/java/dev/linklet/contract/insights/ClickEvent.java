package dev.linklet.contract.insights;

import dev.linklet.contract.json.Doc;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A person's click, with its value in each {@link Dimension}. What the caller may not see is null.
 */
public record ClickEvent(
    String id,
    @Doc("click. Later releases will add others.") String type,
    Instant time,
    @Nullable String link,
    @Nullable String code,
    @Nullable String visitor,
    @Nullable String campaign,
    List<String> tag,
    @Nullable String domain,
    @Nullable String owner,
    @Nullable String referrer,
    @Nullable String country,
    @Nullable String device,
    @Nullable String browser,
    @Nullable String system,
    @Nullable String rule,
    @Nullable String targetHost,
    @Nullable String utmSource,
    @Nullable String utmMedium,
    @Nullable String utmCampaign,
    @Nullable String utmTerm,
    @Nullable String utmContent,
    String trigger) {
  public ClickEvent withCode(@Nullable String opened) {
    return new ClickEvent(
        id,
        type,
        time,
        link,
        opened,
        visitor,
        campaign,
        tag,
        domain,
        owner,
        referrer,
        country,
        device,
        browser,
        system,
        rule,
        targetHost,
        utmSource,
        utmMedium,
        utmCampaign,
        utmTerm,
        utmContent,
        trigger);
  }
}
