package dev.linklet.contract.search;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.OneOf;
import dev.linklet.contract.json.Range;
import dev.linklet.contract.link.FilterFields;
import org.jspecify.annotations.Nullable;

/** The query of a search. */
public record SearchQuery(
    @JsonUnwrapped FilterFields filter,
    @Doc("The default is createdAt.") @OneOf(Sort.Fields.class) @Nullable String sort,
    @Doc("The default is asc for expiresAt, code and title, and otherwise desc.")
        Sort.@Nullable Order order,
    @Doc("The default is 50.") @Range(min = 1, max = 1000) @Nullable Integer limit,
    @Nullable String cursor) {}
