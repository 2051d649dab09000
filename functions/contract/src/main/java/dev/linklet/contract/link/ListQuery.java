package dev.linklet.contract.link;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import dev.linklet.link.LinkFilter;
import dev.linklet.link.LinkType;
import dev.linklet.link.ListLinks;
import dev.linklet.link.Status;
import org.jspecify.annotations.Nullable;

/** The query of a list of links. */
public record ListQuery(
    @Doc("Words that are each in the code, target or title, in any case; or a short URL.")
        @Nullable String q,
    @Nullable String tag,
    @Nullable LinkType type,
    @Nullable Status status,
    @Doc("The default is 50.") @Range(min = 1, max = 1000) @Nullable Integer limit,
    @Nullable String cursor,
    @Doc("Admins only: include password hashes, for a backup.") boolean secrets) {
  public ListLinks toCommand() {
    return new ListLinks(
        new LinkFilter(q, tag, type, status), cursor, requireNonNullElse(limit, 50), secrets);
  }
}
