package dev.linklet.features.links.change;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.bulk.BulkRequest;
import dev.linklet.contract.campaign.Recipe;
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
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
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
  private final UnaryOperator<Recipe> recipeChange;
  private final String operation;
  private final Map<PasswordHash, Boolean> hashesOfPassword = new ConcurrentHashMap<>();

  public static BulkChange of(BulkRequest.ChangeFields sent) {
    BulkRequest.ReplaceUrl replace = sent.replaceUrl();
    return new BulkChange(
        sent.edit().toPatch(),
        sent.edit().plainPassword(),
        requireNonNullElse(sent.addTags(), List.of()),
        requireNonNullElse(sent.removeTags(), List.of()),
        replace == null ? null : new NewStart(replace.from(), replace.to()),
        recipe -> recipe.after(sent));
  }

  /** For a change that no recipe follows. */
  public static BulkChange of(LinkPatch patch) {
    return new BulkChange(patch, null, List.of(), List.of(), null, UnaryOperator.identity());
  }

  public static BulkChange ofTags(List<String> added, List<String> removed) {
    return new BulkChange(LinkPatch.EMPTY, null, added, removed, null, UnaryOperator.identity());
  }

  /** {@code password} is the one whose hash the patch sets, if any. */
  private BulkChange(
      LinkPatch patch,
      @Nullable String password,
      List<String> addTags,
      List<String> removeTags,
      @Nullable NewStart replacement,
      UnaryOperator<Recipe> recipeChange) {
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
    this.recipeChange = recipeChange;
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

  /** The names of what it changes, as a request spells them. */
  List<String> fields() {
    return Stream.concat(
            patch.names().stream(),
            Stream.of(
                addTags.isEmpty() ? null : "addTags",
                removeTags.isEmpty() ? null : "removeTags",
                replacement == null ? null : "replaceUrl"))
        .filter(Objects::nonNull)
        .toList();
  }

  /** Whether it moves links, or only hands them over. Deleted links follow such a change too. */
  boolean reassigns() {
    return patch.has(LinkPatch.WORKSPACE) || fields().equals(List.of(LinkPatch.OWNER.name()));
  }

  Recipe applyTo(Recipe recipe) {
    return recipeChange.apply(recipe);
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
    LinkPatch own = patchFor(stored, now);
    String before = stored.requireLink().options().target().text();
    String url = own.value(LinkPatch.URL).map(Target::encode).orElse(before);
    return Optional.of(own.utmChange().map(utm -> utm.applyTo(url)).orElse(url))
        .filter(after -> !after.equals(before));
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
