package dev.linklet.contract.link;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import org.jspecify.annotations.Nullable;

/** The query of a list of links. */
public record ListQuery(
    @JsonUnwrapped FilterFields filter,
    @Doc("The default is 50.") @Range(min = 1, max = 1000) @Nullable Integer limit,
    @Nullable String cursor,
    @Doc("Admins only: include password hashes, for a backup.") boolean secrets) {}
