package dev.linklet.contract.insights;

import dev.linklet.contract.json.Doc;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some events, oldest first. */
public record EventPage(
    List<ClickEvent> events,
    @Doc("Null after the last page.") @Nullable String next,
    @Doc(
            "Earlier clicks are only counts from a release before 3.0. The start of 1970 if there"
                + " are none.")
        Instant since,
    @Doc("Whether the range has such clicks, which are not listed.") boolean partial) {}
