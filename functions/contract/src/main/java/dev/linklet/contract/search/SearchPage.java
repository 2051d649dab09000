package dev.linklet.contract.search;

import dev.linklet.contract.json.Doc;
import dev.linklet.contract.link.LinkResponse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of a search. */
public record SearchPage(
    List<LinkResponse> links,
    @Doc("How many links match, on all pages together.") long total,
    @Doc("The cursor of the next page; null at the end.") @Nullable String next) {}
