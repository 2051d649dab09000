package dev.linklet.contract.link;

import dev.linklet.contract.json.Doc;
import dev.linklet.core.link.LinkDetails;
import dev.linklet.platform.table.Page;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of a list of links. */
public record LinkPage(
    List<LinkResponse> links,
    @Doc(
            "The cursor of the next page; null at the end. A page may be short or empty before the"
                + " end.")
        @Nullable String next) {
  public static LinkPage of(Page<LinkDetails> page, boolean withHashes) {
    return new LinkPage(
        page.items().stream().map(link -> LinkResponse.of(link, withHashes)).toList(), page.next());
  }
}
