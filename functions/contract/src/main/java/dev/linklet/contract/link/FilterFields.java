package dev.linklet.contract.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.core.link.Status;
import dev.linklet.core.option.LinkType;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The filters that a list and a bulk change share. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record FilterFields(
    @Doc(
            "Words that are each in the code, target or title, in any case; or a short URL. A"
                + " search also looks in the tags, campaign and external id, and ignores accents.")
        @Nullable String q,
    @Doc("A link's id, as a webhook has it.") @Nullable UUID id,
    @Nullable String tag,
    @Nullable LinkType type,
    @Nullable Status status,
    @Nullable String campaign,
    @Nullable String externalId,
    @Doc("A key's id. A search also takes its name.") @Nullable String owner,
    @Doc("example.com, or *.example.com for its subdomains.") @Nullable String targetHost,
    @Nullable Boolean clicked,
    @Doc("One of the service's domains, the default one too.") @Nullable String domain) {}
