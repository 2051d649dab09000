package dev.linklet.core.option;

import static java.util.stream.Collectors.joining;

import dev.linklet.core.rule.Rule;
import dev.linklet.core.rule.Rules;
import dev.linklet.core.target.Target;
import dev.linklet.core.target.Utm;
import dev.linklet.platform.fault.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The options that one request sends. Each is left alone, cleared or given a value. A create is a
 * patch to no options, so it shares every rule with an edit.
 */
public final class LinkPatch {
  public static final Field<String> URL = new Field<>("url");
  public static final Field<LinkType> TYPE = new Field<>("type");
  public static final Field<Instant> STARTS_AT = new Field<>("startsAt");
  public static final Field<Instant> EXPIRES_AT = new Field<>("expiresAt");
  public static final Field<Duration> TTL = new Field<>("ttl");
  public static final Field<Integer> MAX_VISITS = new Field<>("maxVisits");
  public static final Field<PasswordHash> PASSWORD = new Field<>("password");
  public static final Field<Boolean> CONFIRM = new Field<>("confirm");
  public static final Field<Boolean> DIRECT = new Field<>("direct");
  public static final Field<Boolean> FORWARD_QUERY = new Field<>("forwardQuery");
  public static final Field<String> TITLE = new Field<>("title");
  public static final Field<List<String>> TAGS = new Field<>("tags");
  public static final Field<Boolean> DISABLED = new Field<>("disabled");
  public static final Field<List<Rule.Sent>> RULES = new Field<>("rules");
  public static final Field<String> EXPIRED_URL = new Field<>("expiredUrl");
  public static final Field<Card.Change> CARD = new Field<>("card");
  public static final Field<Boolean> FORWARD_PATH = new Field<>("forwardPath");
  public static final Field<RedirectStatus> REDIRECT_STATUS = new Field<>("redirectStatus");

  /** No option of its own: it is written into the targets. */
  public static final Field<Utm> UTM = new Field<>("utm");

  // These belong to the link and not to its options, so restoring a revision leaves them alone.
  public static final Field<String> OWNER = new Field<>("owner");
  public static final Field<Boolean> LOCKED = new Field<>("locked");
  public static final Field<String> WORKSPACE = new Field<>("workspace");

  public static final LinkPatch EMPTY = new LinkPatch(Map.of());

  /** Names an option whose values are of type {@code T}. */
  @SuppressWarnings("UnusedTypeParameter") // It ties each field to its values.
  public record Field<T>(String name) {}

  /**
   * What a patch is judged by.
   *
   * @param earliestExpiry an expiry that is sent must come after this
   * @param targets admits a URL as a target, or refuses it
   */
  public record Context(
      Instant now,
      Instant earliestExpiry,
      DefaultLife defaults,
      Function<String, Target> targets) {}

  private final Map<Field<?>, Optional<?>> sent;

  private LinkPatch(Map<Field<?>, Optional<?>> sent) {
    this.sent = sent;
  }

  /** Null clears the option. */
  public <T> LinkPatch with(Field<T> field, @Nullable T value) {
    var more = new HashMap<>(sent);
    more.put(field, Optional.ofNullable(value));
    return new LinkPatch(more);
  }

  /** Leaves the option alone for null, and clears it for an edit with no value. */
  public <T> LinkPatch withEdit(Field<T> field, @Nullable Edit<T> edit) {
    return edit == null ? this : with(field, edit.value());
  }

  public boolean isEmpty() {
    return sent.isEmpty();
  }

  public boolean has(Field<?> field) {
    return sent.containsKey(field);
  }

  /** In alphabetical order. */
  public List<String> names() {
    return sent.keySet().stream().map(Field::name).sorted().toList();
  }

  /** Empty if the option is left alone or cleared. */
  @SuppressWarnings("unchecked") // Only with() stores values, each under a field of its own type.
  public <T> Optional<T> value(Field<T> field) {
    return (Optional<T>) sent.getOrDefault(field, Optional.empty());
  }

  public LinkOptions newOptions(Context context) {
    LinkOptions options = over(Optional.empty(), context);
    return value(UTM).map(Utm::forNewLink).map(options::with).orElse(options);
  }

  public LinkOptions applyTo(LinkOptions current, Context context) {
    LinkOptions options = over(Optional.of(current), context);
    return utmChange().map(options::with).orElse(options);
  }

  /** What it does to the UTM parameters of a link that exists. */
  public Optional<Utm> utmChange() {
    return has(UTM) ? Optional.of(value(UTM).orElse(Utm.CLEARED)) : Optional.empty();
  }

  /** What a new type has no use for is dropped, unless this patch itself sends it. */
  private LinkOptions over(Optional<LinkOptions> current, Context context) {
    Optional<Target> target =
        has(URL) ? value(URL).map(context.targets()) : current.map(LinkOptions::target);
    LinkType type =
        merge(TYPE, current.map(LinkOptions::type))
            .orElse(
                value(TTL).isPresent() || value(EXPIRES_AT).isPresent()
                    ? LinkType.NORMAL
                    : context.defaults().type());
    Optional<Instant> start = merge(STARTS_AT, current.map(LinkOptions::startsAt));
    return new LinkOptions(
        target.orElseThrow(() -> Refusal.missing("url")),
        type,
        start.orElse(null),
        expiry(type, start, current.map(LinkOptions::expiresAt), context).orElse(null),
        merge(
                MAX_VISITS,
                current.filter(_options -> type != LinkType.ONCE).map(LinkOptions::maxVisits))
            .orElse(null),
        merge(PASSWORD, current.map(LinkOptions::password)).orElse(null),
        merge(CONFIRM, current.map(LinkOptions::confirm)).orElse(false),
        merge(DIRECT, current.map(LinkOptions::direct)).orElse(false),
        merge(FORWARD_QUERY, current.map(LinkOptions::forwardQuery)).orElse(false),
        merge(TITLE, current.map(LinkOptions::title)).orElse(null),
        merge(TAGS, current.map(LinkOptions::tags)).orElse(List.of()),
        merge(DISABLED, current.map(LinkOptions::disabled)).orElse(false),
        (has(RULES)
                ? value(RULES).map(rules -> admit(rules, context))
                : current.map(LinkOptions::rules))
            .orElse(Rules.NONE),
        (has(EXPIRED_URL)
                ? value(EXPIRED_URL).map(url -> admit(url, EXPIRED_URL, "expiredUrl", context))
                : current.map(LinkOptions::expiredUrl))
            .orElse(null),
        card(current.map(LinkOptions::card)).orElse(null),
        merge(FORWARD_PATH, current.map(LinkOptions::forwardPath)).orElse(false),
        merge(REDIRECT_STATUS, current.map(LinkOptions::redirectStatus))
            .orElse(RedirectStatus.FOUND));
  }

  private Optional<Card> card(Optional<Card> current) {
    return has(CARD) ? value(CARD).map(change -> change.applyTo(current.orElse(null))) : current;
  }

  private static Rules admit(List<Rule.Sent> rules, Context context) {
    return Rules.checked(
        IntStream.range(0, rules.size())
            .mapToObj(
                i ->
                    new Rule(
                        rules.get(i).name(),
                        rules.get(i).conditions(),
                        admit(rules.get(i).url(), RULES, "The url of rule " + (i + 1), context)))
            .toList());
  }

  private static Target admit(String url, Field<?> field, String subject, Context context) {
    try {
      return context.targets().apply(url);
    } catch (Refusal refusal) {
      throw refusal.blaming(field.name(), subject);
    }
  }

  public <T> Optional<T> merge(Field<T> field, Optional<T> current) {
    return has(field) ? value(field) : current;
  }

  private Optional<Instant> expiry(
      LinkType type, Optional<Instant> start, Optional<Instant> current, Context context) {
    if (value(TTL).isPresent() && value(EXPIRES_AT).isPresent()) {
      throw Refusal.invalid("ttl", "and expiresAt do not go together; send one of them");
    }
    if (value(EXPIRES_AT).filter(time -> !time.isAfter(context.earliestExpiry())).isPresent()) {
      throw Refusal.invalid(
          "expiresAt", "is in the past; send a time after " + context.earliestExpiry());
    }
    Optional<Instant> chosen = value(EXPIRES_AT).or(() -> value(TTL).map(context.now()::plus));
    String field = value(TTL).isPresent() ? TTL.name() : EXPIRES_AT.name();
    if (chosen.isPresent() && type == LinkType.PERMANENT) {
      throw Refusal.invalid(
          field, "does not go with a permanent link; leave it out or change the type");
    }
    if (chosen.isPresent()
        && !has(STARTS_AT)
        && start.filter(time -> !time.isBefore(chosen.get())).isPresent()) {
      throw Refusal.invalid(field, "must end after the link starts, at " + start.orElseThrow());
    }
    if (chosen.isPresent() || type == LinkType.PERMANENT) {
      return chosen;
    }
    Instant liveFrom = start.filter(context.now()::isBefore).orElse(context.now());
    return current
        .filter(_time -> !has(TTL) && !has(EXPIRES_AT))
        .or(() -> Optional.of(liveFrom.plus(context.defaults().ttl())));
  }

  /** The same for equal patches. */
  @Override
  public String toString() {
    return sent.entrySet().stream()
        .map(
            field -> field.getKey().name() + "=" + field.getValue().map(String::valueOf).orElse(""))
        .sorted()
        .collect(joining("\n"));
  }
}
