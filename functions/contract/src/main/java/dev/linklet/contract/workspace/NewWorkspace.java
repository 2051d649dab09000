package dev.linklet.contract.workspace;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;

/** The body of a request for a workspace. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record NewWorkspace(
    @Doc("Lower-case letters, digits and hyphens. It never changes.") @Range(min = 1, max = 32)
        String name,
    @JsonUnwrapped WorkspaceEdit settings) {}
