package dev.linklet.contract.webhook;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The body of a request for a webhook's new secret. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record SecretRotation(
    @Doc("How long the present secret signs beside the new one. The default is 24h.")
        @Nullable Duration grace) {}
