package dev.linklet.features.links.change;

import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.core.option.PasswordHash;
import dev.linklet.core.option.Tags;
import dev.linklet.core.rule.Rule;
import dev.linklet.core.target.Target;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Labels;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One change for many links. Applying it to a link again changes nothing more. */
public final class BulkChange {
  /**
   * Within this time the same change is taken for a repeat, although a lifetime would end later
   * now.
   */
  private static final Duration REPEAT_WINDOW = Duration.ofHours(1);

  /** Swaps the start of a URL. */
  public record Replacement(String from, String to) {
    public Replacement {
      from = Target.encode(Labels.required("from", from, Target.MAX_LENGTH));
      to = Target.encode(Labels.required("to", to, Target.MAX_LENGTH));
    }

    /** Sends only what changes, and only what the patch does not set itself. */
    LinkPatch addTo(LinkPatch patch, LinkOptions options) {
      LinkPatch more =
          changes(options.target()) ? patch.with(LinkPatch.URL, applyTo(options.target())) : patch;
      if (!patch.has(LinkPatch.EXPIRED_URL)
          && options.expiredUrl() != null
          && changes(options.expiredUrl())) {
        more = more.with(LinkPatch.EXPIRED_URL, applyTo(options.expiredUrl()));
      }
      List<Rule> rules = options.rules().list();
      if (!patch.has(LinkPatch.RULES) && rules.stream().map(Rule::target).anyMatch(this::changes)) {
        more =
            more.with(
                LinkPatch.RULES,
                rules.stream()
                    .map(
                        rule ->
                            new Rule.Sent(rule.name(), rule.conditions(), applyTo(rule.target())))
                    .toList());
      }
      return more;
    }

    private boolean changes(Target target) {
      return !applyTo(target).equals(target.text());
    }

    private String applyTo(Target target) {
      String url = target.text();
      boolean done = to.startsWith(from) && url.startsWith(to);
      return url.startsWith(from) && !done ? to + url.substring(from.length()) : url;
    }
  }

  private final LinkPatch patch;
  private final @Nullable String password;
  private final List<String> addTags;
  private final List<String> removeTags;
  private final @Nullable Replacement replacement;
  private final String operation;
  private final Map<PasswordHash, Boolean> hashesOfPassword = new ConcurrentHashMap<>();

  /** {@code password} is the one whose hash the patch sets, if any. */
  public BulkChange(
      LinkPatch patch,
      @Nullable String password,
      List<String> addTags,
      List<String> removeTags,
      @Nullable Replacement replacement) {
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
    if (operation.equals(stored.change().operation())
        && now.isBefore(stored.change().at().plus(REPEAT_WINDOW))
        && hasThePassword(options)) {
      return LinkPatch.EMPTY;
    }
    var tags =
        new ArrayList<>(
            patch.has(LinkPatch.TAGS)
                ? patch.value(LinkPatch.TAGS).orElse(List.of())
                : options.tags());
    tags.removeIf(tag -> Tags.find(removeTags, tag).isPresent());
    addTags.stream().filter(tag -> Tags.find(tags, tag).isEmpty()).forEachOrdered(tags::add);
    LinkPatch own = patch.with(LinkPatch.TAGS, tags);
    return replacement == null ? own : replacement.addTo(own, options);
  }

  private boolean hasThePassword(LinkOptions options) {
    String plain = password;
    return plain == null
        || (options.password() != null
            && hashesOfPassword.computeIfAbsent(options.password(), hash -> hash.matches(plain)));
  }
}
