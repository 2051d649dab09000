package dev.linklet.contract.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.linklet.contract.json.BlankIsUnset;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import dev.linklet.contract.json.Requires;
import dev.linklet.core.code.Code;
import dev.linklet.core.link.Origin;
import dev.linklet.core.option.LinkOptions;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The body of a create. */
@Doc(
    "Only url is required. A blank option is unset, but a blank type, password or maxVisits is"
        + " refused.")
@Requires("url")
@BlankIsUnset(except = {"type", "password", "passwordHash", "maxVisits"})
@JsonInclude(JsonInclude.Include.NON_NULL)
public record NewLink(
    @JsonUnwrapped LinkEdit options,
    @Doc("One of the service's domains. Null is the default one.") @Nullable String domain,
    @Doc("A custom code of letters, digits, emoji and - _ . ~ + /.")
        @Range(min = 1, max = Code.MAX_LENGTH)
        @Nullable String code,
    @Doc("The length of a generated code's body.") @Range(min = 1, max = Code.MAX_LENGTH)
        @Nullable Integer codeLength,
    @Doc("A name of letters, digits, - and _. A campaign begins with its first link.")
        @Range(min = 1, max = Origin.LONGEST_CAMPAIGN)
        @Nullable String campaign,
    @Doc(
            "Your own id, unique in the campaign. A second create with it answers the first link,"
                + " or 409 if that differs.")
        @Range(max = Origin.LONGEST_EXTERNAL_ID)
        @Nullable String externalId,
    @Doc("Return the caller's own live link made earlier with reuse for the same target and type.")
        boolean reuse,
    @Doc(
            "With externalId: delete the link that has that id, and make this one. A retry with the"
                + " same idempotencyKey returns the first replacement.")
        boolean replace,
    @Doc(
            "Return the link that this API key made earlier with the same value and target. Without"
                + " an API key, it must be a random UUID.")
        @Range(max = Origin.LONGEST_IDEMPOTENCY_KEY)
        @Nullable String idempotencyKey,
    @Doc(NewLink.FOR_IMPORTS) @Nullable Instant createdAt,
    @Doc(NewLink.FOR_IMPORTS) @Range(max = LinkOptions.MOST_VISITS) @Nullable Integer visits,
    @Doc(
            NewLink.FOR_IMPORTS
                + " Clicks at another service, which count in the total and on no day.")
        @Range(max = Integer.MAX_VALUE)
        @Nullable Integer clicks,
    @Doc(NewLink.FOR_IMPORTS) @Nullable String passwordHash) {
  static final String FOR_IMPORTS = "Admins only, for imports.";
}
