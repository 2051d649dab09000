package dev.linklet.contract.bulk;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Deferred;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import dev.linklet.contract.link.NewLink;
import java.util.List;

/** The body of a batch of creates. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record NewBatch(
    @Range(max = 100) List<Deferred<NewLink>> links,
    @Doc("Only check the links. A good one gets status 204.") boolean dryRun,
    @Doc("Answer 200 and the link, not 409, where a custom code already leads to the same target.")
        boolean keepExisting) {}
