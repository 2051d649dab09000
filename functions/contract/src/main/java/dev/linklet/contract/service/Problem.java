package dev.linklet.contract.service;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import org.jspecify.annotations.Nullable;

/** An RFC 9457 problem. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Problem(
    @Doc("urn:linklet:problem: and a name.") String type,
    String title,
    int status,
    String detail,
    @Doc("The field at fault.") @Nullable String field) {}
