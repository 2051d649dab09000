package dev.linklet.contract.shlink;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.link.RuleFields;
import dev.linklet.core.rule.Conditions;
import dev.linklet.core.rule.Rule;
import dev.linklet.core.visitor.Device;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A rule as Shlink's API spells it, for its routes and for imports. All of its conditions must
 * hold, and each has one value.
 */
public record RedirectRule(
    @Nullable String longUrl, @Nullable Integer priority, @Nullable List<Condition> conditions) {
  public static final String FIELD = "redirectRules";

  private static final String DEVICE = "device";
  private static final String COUNTRY = "geolocation-country-code";
  private static final String LANGUAGE = "language";
  private static final String AFTER = "after-date";
  private static final String BEFORE = "before-date";

  /** Only kinds that Linklet lacks have a {@code matchKey}. */
  public record Condition(
      @Nullable String type, @Nullable String matchKey, @Nullable String matchValue) {}

  public static RedirectRule forDevice(String device, String url) {
    return new RedirectRule(url, null, List.of(new Condition(DEVICE, null, device)));
  }

  /** A rule for each choice of one value from each of the rule's lists. It must have no percent. */
  public static Stream<RedirectRule> allOf(Rule rule) {
    Conditions when = rule.conditions();
    Stream<List<Condition>> choices = Stream.of(List.of());
    choices = extended(choices, DEVICE, when.devices().stream().map(Values::spelling).toList());
    choices = extended(choices, COUNTRY, when.countries());
    choices = extended(choices, LANGUAGE, when.languages());
    choices =
        extended(choices, AFTER, Stream.ofNullable(when.from()).map(Instant::toString).toList());
    choices =
        extended(choices, BEFORE, Stream.ofNullable(when.until()).map(Instant::toString).toList());
    return choices.map(conditions -> new RedirectRule(rule.target().text(), null, conditions));
  }

  private static Stream<List<Condition>> extended(
      Stream<List<Condition>> choices, String type, List<String> values) {
    return values.isEmpty()
        ? choices
        : choices.flatMap(
            chosen ->
                values.stream()
                    .map(
                        value ->
                            Stream.concat(
                                    chosen.stream(), Stream.of(new Condition(type, null, value)))
                                .toList()));
  }

  public RedirectRule withPriority(int place) {
    return new RedirectRule(longUrl, place, conditions);
  }

  /** Refuses a rule that Linklet cannot keep, and says why. */
  public RuleFields toFields() {
    var values = new HashMap<String, List<String>>();
    for (Condition condition : requireNonNullElse(conditions, List.<Condition>of())) {
      String type = String.valueOf(condition.type());
      if (!List.of(DEVICE, COUNTRY, LANGUAGE, AFTER, BEFORE).contains(type)) {
        throw Refusal.invalid(
            FIELD,
            "has the condition "
                + Values.cut(type, 40)
                + ", which Linklet cannot keep; it has device, language, after-date, before-date"
                + " and "
                + COUNTRY);
      }
      if (values.put(
              type, List.of(requireNonNullElse(condition.matchValue(), "").replace('_', '-')))
          != null) {
        throw Refusal.invalid(
            FIELD, "has a rule with two conditions on " + type + "; Linklet can keep one");
      }
    }
    if (longUrl == null || values.isEmpty()) {
      throw Refusal.invalid(FIELD, "must each have a longUrl and a condition");
    }
    return new RuleFields(
        null,
        values.containsKey(DEVICE) ? List.of(device(values.get(DEVICE).get(0))) : null,
        values.get(COUNTRY),
        values.get(LANGUAGE),
        null,
        time(values.get(AFTER)),
        time(values.get(BEFORE)),
        longUrl);
  }

  private static @Nullable Instant time(@Nullable List<String> value) {
    return value == null ? null : Values.time(FIELD, value.get(0));
  }

  private static Device device(String name) {
    try {
      return Values.choice(DEVICE, name, Device.class);
    } catch (Refusal unknown) {
      throw unknown.blaming(
          FIELD,
          FIELD + " has the device " + Values.cut(name, 40) + ", which Linklet cannot keep; it");
    }
  }
}
