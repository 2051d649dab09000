package dev.linklet.contract.link;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import dev.linklet.core.rule.Conditions;
import dev.linklet.core.rule.Rule;
import dev.linklet.core.visitor.Device;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rule, as it is sent and shown. */
@Doc(
    "The first rule whose conditions all hold gives the target. A rule needs at least one"
        + " condition.")
@JsonInclude(JsonInclude.Include.NON_NULL)
public record RuleFields(
    @Doc("What statistics call it. The default is rule 1, rule 2 and so on.")
        @Range(max = Rule.LONGEST_NAME)
        @Nullable String name,
    @Nullable List<Device> device,
    @Doc("ISO codes, such as DE. Only CloudFront knows a visitor's country.")
        @Nullable List<String> country,
    @Doc("Compared with the visitor's most preferred language; pt covers pt-BR.")
        @Nullable List<String> language,
    @Doc(
            "A share of the visitors whom the rule suits. The shares that suit one visitor lie end"
                + " to end, and total at most 100.")
        @Range(min = 1, max = 100)
        @Nullable Integer percent,
    @Doc("The rule holds from this time on.") @Nullable Instant from,
    @Doc("The rule holds before this time.") @Nullable Instant until,
    String url) {

  public static RuleFields of(Rule rule) {
    Conditions when = rule.conditions();
    return new RuleFields(
        rule.name(),
        unlessEmpty(when.devices()),
        unlessEmpty(when.countries()),
        unlessEmpty(when.languages()),
        when.percent(),
        when.from(),
        when.until(),
        rule.target().text());
  }

  public Rule.Sent toRule() {
    return new Rule.Sent(
        name,
        Conditions.of(
            requireNonNullElse(device, List.of()),
            requireNonNullElse(country, List.of()),
            requireNonNullElse(language, List.of()),
            percent,
            from,
            until),
        url);
  }

  private static <T> @Nullable List<T> unlessEmpty(List<T> list) {
    return list.isEmpty() ? null : list;
  }
}
