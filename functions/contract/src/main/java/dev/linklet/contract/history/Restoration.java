package dev.linklet.contract.history;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import org.jspecify.annotations.Nullable;

/** The body of a restore. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Restoration(
    @Doc(
            "The revision whose options to return to. Without it, a deleted link comes back as it"
                + " was.")
        @Nullable Long revision) {}
