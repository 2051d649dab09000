package dev.linklet.contract.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import dev.linklet.core.option.Edit;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.core.option.LinkType;
import dev.linklet.core.option.PasswordHash;
import dev.linklet.core.option.RedirectStatus;
import dev.linklet.core.option.Tags;
import dev.linklet.core.rule.Rules;
import dev.linklet.core.target.Target;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The options that a create and an edit share. A null component was not sent. */
@Doc("Fields left out stay as they are. Null clears one.")
@JsonInclude(JsonInclude.Include.NON_NULL)
public record LinkEdit(
    @Doc("The target, kept as sent.") @Range(max = Target.MAX_LENGTH) @Nullable Edit<String> url,
    @Nullable Edit<LinkType> type,
    @Doc("Seconds from now, or 90s, 15m, 12h, 30d. Not with expiresAt.")
        @Nullable Edit<Duration> ttl,
    @Nullable Edit<Instant> expiresAt,
    @Doc("Show everyone the button page.") @Nullable Edit<Boolean> confirm,
    @Doc(
            "Redirect browsers at once, although the link is limited. Mail scanners can then spend"
                + " it.")
        @Nullable Edit<Boolean> direct,
    @Range(min = 1, max = LinkOptions.MOST_VISITS) @Nullable Edit<Integer> maxVisits,
    @Nullable Edit<Instant> startsAt,
    @Range(min = 1, max = PasswordHash.LONGEST_PASSWORD) @Nullable Edit<String> password,
    @Range(max = LinkOptions.LONGEST_TITLE) @Nullable Edit<String> title,
    @Doc("Each has up to 64 characters, and no comma.") @Range(max = Tags.MOST)
        @Nullable Edit<List<String>> tags,
    @Doc("Append the visitor's query to the target.") @Nullable Edit<Boolean> forwardQuery,
    @Doc("A disabled link answers 410, or goes to the fallback URL.")
        @Nullable Edit<Boolean> disabled,
    @Range(max = Rules.MOST) @Nullable Edit<List<RuleFields>> rules,
    @Doc("Where the link goes once it is expired or used up.") @Range(max = Target.MAX_LENGTH)
        @Nullable Edit<String> expiredUrl,
    @Doc("Null in an edit removes all five.") @Nullable Edit<UtmFields> utm,
    @Nullable Edit<CardFields> card,
    @Doc("Add what follows the code to the target's path. Only for a code that has no /.")
        @Nullable Edit<Boolean> forwardPath,
    @Doc(
            "302, which is the default, or 307. A permanent link with no limit, password or rules"
                + " can also have 301 or 308, which browsers keep for an hour.")
        @Nullable Edit<Integer> redirectStatus,
    @Doc("Admins only. The id of the key or member that owns the link.")
        @Nullable Edit<String> owner,
    @Doc("Admins only. Only admins can change a locked link.") @Nullable Edit<Boolean> locked,
    @Doc("The service's admins only. The name of the workspace to move the link to.")
        @Nullable Edit<String> workspace) {

  public @Nullable String plainPassword() {
    return password == null ? null : password.value();
  }

  /** Hashes the password, which is slow on purpose. */
  public LinkPatch toPatch() {
    return LinkPatch.EMPTY
        .withEdit(LinkPatch.URL, url)
        .withEdit(LinkPatch.TYPE, type)
        .withEdit(LinkPatch.TTL, ttl)
        .withEdit(LinkPatch.EXPIRES_AT, expiresAt)
        .withEdit(LinkPatch.CONFIRM, confirm)
        .withEdit(LinkPatch.DIRECT, direct)
        .withEdit(LinkPatch.MAX_VISITS, maxVisits)
        .withEdit(LinkPatch.STARTS_AT, startsAt)
        .withEdit(LinkPatch.PASSWORD, password == null ? null : password.map(PasswordHash::of))
        .withEdit(LinkPatch.TITLE, title)
        .withEdit(LinkPatch.TAGS, tags)
        .withEdit(LinkPatch.FORWARD_QUERY, forwardQuery)
        .withEdit(LinkPatch.DISABLED, disabled)
        .withEdit(
            LinkPatch.RULES,
            rules == null
                ? null
                : rules.map(list -> list.stream().map(RuleFields::toRule).toList()))
        .withEdit(LinkPatch.EXPIRED_URL, expiredUrl)
        .withEdit(LinkPatch.UTM, utm == null ? null : utm.map(UtmFields::toUtm))
        .withEdit(LinkPatch.CARD, card == null ? null : card.map(CardFields::toChange))
        .withEdit(LinkPatch.FORWARD_PATH, forwardPath)
        .withEdit(
            LinkPatch.REDIRECT_STATUS,
            redirectStatus == null ? null : redirectStatus.map(RedirectStatus::of))
        .withEdit(LinkPatch.OWNER, owner)
        .withEdit(LinkPatch.LOCKED, locked)
        .withEdit(LinkPatch.WORKSPACE, workspace);
  }
}
