package dev.linklet.contract.audit;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.link.PageQuery;
import org.jspecify.annotations.Nullable;

/** The query of the audit. */
public record AuditQuery(
    @Doc("A time, or a date in UTC.") @Nullable String from,
    @Doc("A time, or a date in UTC, which is included.") @Nullable String to,
    @Doc("The id or the name of a key or member.") @Nullable String by,
    @JsonUnwrapped PageQuery page) {}
