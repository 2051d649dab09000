package dev.linklet.contract.key;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import dev.linklet.core.actor.Scope;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The body of a request for an API key. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record NewKey(
    @Range(max = NewKey.LONGEST_NAME) String name,
    @Doc("Required, unless the key is personal: then it is the most that the key may do.")
        @Nullable Scope scope,
    @Doc("uuid is for clients that take no other key. The default is standard.")
        @Nullable KeyFormat format,
    @Doc("How long it works, such as 90d. The default is for ever.") @Nullable Duration ttl,
    @Doc("For a member who is signed in: the key acts as them in this workspace.")
        boolean personal) {
  public static final int LONGEST_NAME = 100;
}
