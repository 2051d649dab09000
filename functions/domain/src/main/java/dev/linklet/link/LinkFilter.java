package dev.linklet.link;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.linklet.code.LinkAddress;
import dev.linklet.target.HostList;
import dev.linklet.target.Target;
import dev.linklet.text.Labels;
import java.text.Normalizer;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which links a request is about. A null part admits all.
 *
 * @param text words that must each match somewhere, in any case
 * @param clicked whether the link has clicks, which {@link #admits} cannot tell
 * @param addresses the only links to consider
 */
public record LinkFilter(
    @Nullable String text,
    @Nullable String tag,
    @Nullable LinkType type,
    @Nullable Status status,
    @Nullable String campaign,
    @Nullable String externalId,
    @Nullable String owner,
    @Nullable HostList targetHost,
    @Nullable Boolean clicked,
    @Nullable OnDomain domain,
    @Nullable Set<LinkAddress> addresses) {
  public static final LinkFilter ALL =
      new LinkFilter(null, null, null, null, null, null, null, null, null, null, null);

  /** One domain, where null is the default one. */
  public record OnDomain(@Nullable String name) {}

  public LinkFilter {
    text = Labels.clean("q", text, Target.MAX_LENGTH);
    tag = Labels.clean("tag", tag, Tags.LONGEST);
    externalId = Labels.clean("externalId", externalId, Origin.LONGEST_EXTERNAL_ID);
    Campaign.checkName(campaign);
  }

  /** The same filter on these links only, with no text. */
  public LinkFilter onlyAt(Set<LinkAddress> chosen) {
    return new LinkFilter(
        null, tag, type, status, campaign, externalId, owner, targetHost, clicked, domain, chosen);
  }

  public boolean admits(StoredLink stored, Instant now) {
    Link link = stored.requireLink();
    LinkOptions options = link.options();
    return (type == null || type == options.type())
        && (status == null ? !stored.isDeleted() : status == stored.status(now))
        && (tag == null || Tags.find(options.tags(), tag).isPresent())
        && (campaign == null || campaign.equals(link.origin().campaign()))
        && (externalId == null || externalId.equals(link.origin().externalId()))
        && (domain == null || Objects.equals(domain.name(), link.address().domain()))
        && (owner == null || owner.equals(link.owner()))
        && (targetHost == null
            || options.targets().stream().map(Target::host).anyMatch(targetHost::matches))
        && (text == null
            || Stream.of(text.split("(?U)\\s+")).allMatch(word -> mentions(link, word)));
  }

  /** People search for a target as they typed it, which is not always how it is stored. */
  private static boolean mentions(Link link, String text) {
    String target = link.options().targets().stream().map(Target::text).collect(joining(" "));
    return contains(link.address().code().text(), Normalizer.normalize(text, Normalizer.Form.NFC))
        || contains(requireNonNullElse(link.options().title(), ""), text)
        || contains(target, text)
        || contains(target, Target.encode(text))
        || contains(target, Target.encode(text.toLowerCase(Locale.ROOT)));
  }

  private static boolean contains(String whole, String part) {
    return whole.toLowerCase(Locale.ROOT).contains(part.toLowerCase(Locale.ROOT));
  }
}
