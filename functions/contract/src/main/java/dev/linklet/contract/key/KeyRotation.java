package dev.linklet.contract.key;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The body of a request for a new secret. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record KeyRotation(
    @Doc("How long the present secret goes on working, such as 1h.") @Nullable Duration grace) {}
