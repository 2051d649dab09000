package dev.linklet.contract.link;

import dev.linklet.contract.json.Doc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of the tags that the caller's visible links have. */
public record TagPage(
    List<String> tags,
    @Doc("The cursor of the next page; null at the end.") @Nullable String next) {}
