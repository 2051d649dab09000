package dev.linklet.features.links.find;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.Origin;
import dev.linklet.core.link.Status;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.LinkType;
import dev.linklet.core.option.Tags;
import dev.linklet.core.target.HostList;
import dev.linklet.core.target.Target;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Labels;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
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
    @Nullable UUID id,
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
      new LinkFilter(null, null, null, null, null, null, null, null, null, null, null, null);

  private static final int MOST_WORDS = 50;

  /** One domain, where null is the default one. */
  public record OnDomain(@Nullable String name) {}

  public LinkFilter {
    text = Labels.clean("q", text, Target.MAX_LENGTH);
    if (text != null && words(text).count() > MOST_WORDS) {
      throw Refusal.invalid("q", "has more than " + MOST_WORDS + " words");
    }
    tag = Labels.clean("tag", tag, Tags.LONGEST);
    externalId = Labels.clean("externalId", externalId, Origin.LONGEST_EXTERNAL_ID);
    Origin.checkCampaignName(campaign);
  }

  public static LinkFilter ofCampaign(String name) {
    return new LinkFilter(null, null, null, null, null, name, null, null, null, null, null, null);
  }

  public static LinkFilter ofTag(String tag) {
    return new LinkFilter(null, null, tag, null, null, null, null, null, null, null, null, null);
  }

  public static LinkFilter ofOwner(String id) {
    return new LinkFilter(null, null, null, null, null, null, null, id, null, null, null, null);
  }

  /** The campaign's name, if the filter asks for nothing else. */
  public @Nullable String wholeCampaign() {
    return campaign != null && equals(ofCampaign(campaign)) ? campaign : null;
  }

  /** The owner's id, if the filter asks for nothing else. */
  public @Nullable String wholeOwner() {
    return owner != null && equals(ofOwner(owner)) ? owner : null;
  }

  /** The same filter on these links only, with no text. */
  public LinkFilter onlyAt(Set<LinkAddress> chosen) {
    return new LinkFilter(
        null,
        id,
        tag,
        type,
        status,
        campaign,
        externalId,
        owner,
        targetHost,
        clicked,
        domain,
        chosen);
  }

  /** The same filter on deleted links. */
  public LinkFilter deleted() {
    return new LinkFilter(
        text,
        id,
        tag,
        type,
        Status.DELETED,
        campaign,
        externalId,
        owner,
        targetHost,
        clicked,
        domain,
        addresses);
  }

  public boolean admits(StoredLink stored, Instant now) {
    Link link = stored.requireLink();
    LinkOptions options = link.options();
    return (id == null || id.equals(link.id()))
        && (type == null || type == options.type())
        && (status == null ? !stored.isDeleted() : status == stored.status(now))
        && (tag == null || Tags.find(options.tags(), tag).isPresent())
        && (campaign == null || campaign.equals(link.origin().campaign()))
        && (externalId == null || link.origin().hasExternalId(externalId))
        && (addresses == null || addresses.contains(link.address()))
        && (domain == null || Objects.equals(domain.name(), link.address().domain()))
        && (owner == null || owner.equals(link.owner()))
        && (targetHost == null
            || options.targets().stream().map(Target::host).anyMatch(targetHost::matches))
        && (text == null || words(text).allMatch(word -> mentions(link, word)));
  }

  public static Stream<String> words(String text) {
    return Stream.of(text.split("(?U)\\s+"));
  }

  /** People search for a target as they typed it, which is not always how it is stored. */
  private static boolean mentions(Link link, String text) {
    String target = link.options().targets().stream().map(Target::text).collect(joining(" "));
    return contains(link.address().code().text(), text)
        || contains(requireNonNullElse(link.options().title(), ""), text)
        || contains(target, text)
        || contains(target, Target.encode(text))
        || contains(target, Target.encode(text.toLowerCase(Locale.ROOT)));
  }

  private static boolean contains(String whole, String part) {
    return Labels.composed(whole)
        .toLowerCase(Locale.ROOT)
        .contains(Labels.composed(part).toLowerCase(Locale.ROOT));
  }
}
