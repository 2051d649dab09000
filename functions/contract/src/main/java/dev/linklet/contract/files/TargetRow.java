package dev.linklet.contract.files;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A target that a link was made with, or that it was clicked through to on a day. The daily report
 * names its rows by these.
 *
 * @param made whether the link was made at this time
 * @param host as the daily report names it; null where the log had no target, or the link is erased
 */
public record TargetRow(
    Instant time,
    UUID link,
    long target,
    boolean made,
    @Nullable String host,
    @Nullable String sealedAddress,
    @Nullable String sealedUrl) {}
