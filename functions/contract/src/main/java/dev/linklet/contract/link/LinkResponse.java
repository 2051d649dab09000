package dev.linklet.contract.link;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.core.link.ClickTotal;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.LinkDetails;
import dev.linklet.core.link.Status;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.Card;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.LinkType;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A link as the API shows it. */
public record LinkResponse(
    UUID id,
    String code,
    String shortUrl,
    String url,
    LinkType type,
    Status status,
    Instant createdAt,
    @Nullable Instant startsAt,
    @Nullable Instant expiresAt,
    @Nullable Integer maxVisits,
    @Doc("Visits spent against a limit.") int visits,
    @Doc(
            "People's clicks of all time. Null only in the answer to a write, if they could not be"
                + " read.")
        @Nullable Long clicks,
    boolean hasPassword,
    boolean confirm,
    boolean direct,
    boolean forwardQuery,
    @Nullable String title,
    List<String> tags,
    @Doc("The id of the key or member that owns it.") @Nullable String owner,
    @Doc("Grows with each change, but not by one, and not with a visit.") long revision,
    Instant updatedAt,
    @Nullable String campaign,
    @Nullable String externalId,
    @Doc("From the statistics.") @Nullable Instant firstClickAt,
    @Doc("From the statistics.") @Nullable Instant lastClickAt,
    @Doc("When a limited link last spent a visit. Always current.") @Nullable Instant lastVisitAt,
    @Doc("Null for the default domain.") @Nullable String domain,
    boolean disabled,
    List<RuleFields> rules,
    @Nullable String expiredUrl,
    boolean locked,
    @Doc("The owner's name, also if that key is revoked.") @Nullable String ownerName,
    String workspace,
    @Doc("Read from url.") UtmValues utm,
    @Nullable Card card,
    boolean forwardPath,
    int redirectStatus,
    @Doc("Only in a list with secrets=true.") @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable String passwordHash,
    @Doc(
            "Only after a change that the cache did not take: until when the old target may still"
                + " open.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable Instant staleUntil) {

  public static LinkResponse of(LinkDetails details) {
    return of(details, false);
  }

  static LinkResponse of(LinkDetails details, boolean withHash) {
    StoredLink stored = details.stored();
    ClickTotal clicks = requireNonNullElse(details.clicks(), ClickTotal.NONE);
    Link link = details.link();
    LinkOptions options = link.options();
    return new LinkResponse(
        link.id(),
        link.address().code().text(),
        details.shortUrl(),
        options.target().text(),
        options.type(),
        details.status(),
        link.createdAt(),
        options.startsAt(),
        options.expiresAt(),
        options.maxVisits(),
        link.visits(),
        details.clicks() == null ? null : clicks.clicks(),
        options.password() != null,
        options.confirm(),
        options.direct(),
        options.forwardQuery(),
        options.title(),
        options.tags(),
        link.owner(),
        stored.revision(),
        stored.change().at(),
        link.origin().campaign(),
        link.origin().externalId(),
        clicks.first(),
        clicks.last(),
        stored.lastVisitAt(),
        link.address().domain(),
        options.disabled(),
        options.rules().list().stream().map(RuleFields::of).toList(),
        Objects.toString(options.expiredUrl(), null),
        link.locked(),
        details.ownerName(),
        link.workspace().name(),
        UtmValues.of(options.target()),
        options.card(),
        options.forwardPath(),
        options.redirectStatus().code(),
        withHash && options.password() != null ? options.password().text() : null,
        details.staleUntil());
  }
}
