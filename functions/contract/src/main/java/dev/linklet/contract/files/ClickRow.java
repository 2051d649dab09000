package dev.linklet.contract.files;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One redirect. It holds no address, code, target, title or external id. The link, writer and
 * number tell it from all others.
 *
 * @param bot whether software asked, with no person behind it
 * @param target a keyed hash, by which a {@link TargetRow} is found
 * @param rule null for the link's own URL
 */
public record ClickRow(
    Instant time,
    UUID link,
    String writer,
    long number,
    boolean bot,
    @Nullable String visitor,
    String trigger,
    @Nullable String country,
    @Nullable String device,
    @Nullable String browser,
    @Nullable String system,
    @Nullable String referrer,
    @Nullable String rule,
    long target,
    @Nullable String targetHost,
    @Nullable String utmSource,
    @Nullable String utmMedium,
    @Nullable String utmCampaign,
    @Nullable String utmTerm,
    @Nullable String utmContent) {}
