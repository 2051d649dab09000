package dev.linklet.features.links.change;

import dev.linklet.contract.campaign.UrlTemplate;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.core.option.PasswordHash;
import dev.linklet.core.option.Tags;
import dev.linklet.core.rule.Rule;
import dev.linklet.core.target.NewStart;
import dev.linklet.core.target.Target;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Digests;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One change for many links. Applying it to a link again changes nothing more. */
public final class BulkChange {
  /**
   * Within this time the same change is taken for a repeat, although a lifetime would end later
   * now.
   */
  private static final Duration REPEAT_WINDOW = Duration.ofHours(1);

  private final LinkPatch patch;
  private final @Nullable String password;
  private final List<String> addTags;
  private final List<String> removeTags;
  private final @Nullable NewStart replacement;
  private final String operation;
  private final Map<PasswordHash, Boolean> hashesOfPassword = new ConcurrentHashMap<>();

  /** {@code password} is the one whose hash the patch sets, if any. */
  public BulkChange(
      LinkPatch patch,
      @Nullable String password,
      List<String> addTags,
      List<String> removeTags,
      @Nullable NewStart replacement) {
    if (patch.isEmpty() && addTags.isEmpty() && removeTags.isEmpty() && replacement == null) {
      throw Refusal.invalid("change", "is empty");
    }
    if (patch.has(LinkPatch.URL) && replacement != null) {
      throw Refusal.invalid("replaceUrl", "and url do not go together; send one of them");
    }
    this.patch = patch;
    this.password = password;
    this.addTags = Tags.clean(addTags);
    this.removeTags = Tags.clean(removeTags);
    this.replacement = replacement;
    // A password's hash is salted anew for each call.
    LinkPatch stable = password == null ? patch : patch.with(LinkPatch.PASSWORD, null);
    this.operation =
        Digests.sha256Hex(stable + " " + (password != null) + addTags + removeTags + replacement)
            .substring(0, 16);
  }

  /** What it sets on every link alike. */
  public LinkPatch patch() {
    return patch;
  }

  /** Whether it sets the owner and nothing else. */
  public boolean isHandOver() {
    return patch.hasOnly(LinkPatch.OWNER)
        && addTags.isEmpty()
        && removeTags.isEmpty()
        && replacement == null;
  }

  /**
   * The same for each call of this change. A link keeps it, which is how a repeat is recognised.
   */
  public String operation() {
    return operation;
  }

  public LinkPatch patchFor(StoredLink stored, Instant now) {
    LinkOptions options = stored.requireLink().options();
    if (stored.requireLink().origin().campaign() != null) {
      requireNoPlaceholder();
    }
    if (operation.equals(stored.change().operation())
        && now.isBefore(stored.change().at().plus(REPEAT_WINDOW))
        && hasThePassword(options)) {
      return LinkPatch.EMPTY;
    }
    List<String> tags =
        patch.has(LinkPatch.TAGS) ? patch.value(LinkPatch.TAGS).orElse(List.of()) : options.tags();
    LinkPatch own = patch.with(LinkPatch.TAGS, Tags.changed(tags, addTags, removeTags));
    return replacement == null ? own : withStart(replacement, own, options);
  }

  /** For a campaign's links, whose sender may expect a template to work. */
  void requireNoPlaceholder() {
    patch.value(LinkPatch.URL).ifPresent(url -> UrlTemplate.requireNoPlaceholder("url", url));
    if (replacement != null) {
      UrlTemplate.requireNoPlaceholder("to", replacement.to());
    }
  }

  /** Empty if the link keeps its target. */
  public Optional<String> newTargetOf(StoredLink stored, Instant now) {
    return patchFor(stored, now)
        .value(LinkPatch.URL)
        .map(Target::encode)
        .filter(url -> !url.equals(stored.requireLink().options().target().text()));
  }

  /** Sends only what changes, and only what the patch does not set itself. */
  private static LinkPatch withStart(NewStart start, LinkPatch patch, LinkOptions options) {
    Function<Target, String> changed = target -> start.applyTo(target.text());
    Predicate<Target> changes = target -> !changed.apply(target).equals(target.text());
    LinkPatch more =
        changes.test(options.target())
            ? patch.with(LinkPatch.URL, changed.apply(options.target()))
            : patch;
    if (!patch.has(LinkPatch.EXPIRED_URL)
        && options.expiredUrl() != null
        && changes.test(options.expiredUrl())) {
      more = more.with(LinkPatch.EXPIRED_URL, changed.apply(options.expiredUrl()));
    }
    List<Rule> rules = options.rules().list();
    if (!patch.has(LinkPatch.RULES) && rules.stream().map(Rule::target).anyMatch(changes)) {
      more =
          more.with(
              LinkPatch.RULES,
              rules.stream()
                  .map(
                      rule ->
                          new Rule.Sent(
                              rule.name(), rule.conditions(), changed.apply(rule.target())))
                  .toList());
    }
    return more;
  }

  private boolean hasThePassword(LinkOptions options) {
    String plain = password;
    return plain == null
        || (options.password() != null
            && hashesOfPassword.computeIfAbsent(options.password(), hash -> hash.matches(plain)));
  }
}
