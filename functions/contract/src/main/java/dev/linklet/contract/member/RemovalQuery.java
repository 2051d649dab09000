package dev.linklet.contract.member;

import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.NoBlanks;
import org.jspecify.annotations.Nullable;

/** The query of a member's removal. */
@NoBlanks
public record RemovalQuery(
    @Doc(
            "The id of the member or key that gets their links and campaigns. While more links"
                + " remain, the answer is 503: send the request again.")
        @Nullable String handOver) {}
