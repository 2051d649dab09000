package dev.linklet.contract.key;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import dev.linklet.core.actor.Scope;
import org.jspecify.annotations.Nullable;

/** The body of a request for an API key. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record NewKey(
    @Range(max = NewKey.LONGEST_NAME) String name,
    Scope scope,
    @Doc("uuid is for clients that take no other key. The default is standard.")
        @Nullable KeyFormat format) {
  public static final int LONGEST_NAME = 100;
}
