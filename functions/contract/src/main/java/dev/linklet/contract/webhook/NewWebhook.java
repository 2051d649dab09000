package dev.linklet.contract.webhook;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.OneOf;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of a request for a subscription. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record NewWebhook(
    @Doc("HTTPS, on a public address.") String url,
    @Doc("The default is all.") @OneOf(EventType.OfLinks.class) @Nullable List<String> events,
    @Doc("Only links in this campaign.") @Nullable String campaign,
    @Doc("Only links with this tag.") @Nullable String tag) {}
