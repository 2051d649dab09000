package dev.linklet.features.shlink;

import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.RuleFields;
import dev.linklet.contract.shlink.RedirectRule;
import dev.linklet.contract.shlink.RedirectRules;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.link.LinkDetails;
import dev.linklet.core.link.LinkVersion;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.core.rule.Rule;
import dev.linklet.core.rule.Rules;
import dev.linklet.features.clicks.LinkNotes;
import dev.linklet.features.links.change.LinkEditor;
import dev.linklet.features.links.find.LinkReader;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Response;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** A link's rules, where both Shlink and Linklet can express them. */
record RedirectRuleRoutes(LinkReader reader, LinkEditor editor, LinkNotes notes) {
  private static final int MOST_SHOWN = 300;

  List<Route> routes(String version) {
    String path = version + "/short-urls/{code+}/redirect-rules";
    return List.of(
        ShlinkApi.route("GET", path, Permission.READ_LINKS)
            .to(call -> answer(reader.get(call.actor(), call.address()))),
        ShlinkApi.route("POST", path, Permission.WRITE_LINKS).to(this::replace),
        ShlinkApi.notServed(path));
  }

  private Response replace(Call call) {
    List<RuleFields> sent =
        RedirectRules.read(ApiJson.write(call.request().fields().values())).stream()
            .map(RedirectRule::toFields)
            .toList();
    LinkDetails edited =
        editor.edit(
            call.actor(),
            call.address(),
            options -> LinkPatch.EMPTY.with(LinkPatch.RULES, keeping(options.rules(), sent)),
            LinkVersion.ANY);
    notes.tellOf(List.of(edited.stored()));
    return Answers.withStaleUntil(answer(edited), edited.staleUntil());
  }

  /**
   * Clients send all rules back. One that comes back as it was shown keeps its name and its lists.
   */
  private static List<Rule.Sent> keeping(Rules current, List<RuleFields> sent) {
    var rules = new ArrayList<>(sent);
    for (Rule rule : current.list()) {
      List<RuleFields> shown = shown(rule).stream().map(RedirectRule::toFields).toList();
      int start = Collections.indexOfSubList(rules, shown);
      if (start >= 0) {
        rules.subList(start, start + shown.size()).clear();
        rules.add(start, RuleFields.of(rule));
      }
    }
    return rules.stream().map(RuleFields::toRule).toList();
  }

  private static Response answer(LinkDetails details) {
    LinkOptions options = details.link().options();
    List<RedirectRule> rules =
        options.rules().list().stream().flatMap(rule -> shown(rule).stream()).toList();
    requireFew(rules);
    return Answers.json(
        200,
        new RedirectRules(
            options.target().text(),
            IntStream.range(0, rules.size())
                .mapToObj(n -> rules.get(n).withPriority(n + 1))
                .toList()));
  }

  /** A rule that a client is not shown would be lost when it saves the others. */
  private static List<RedirectRule> shown(Rule rule) {
    if (rule.conditions().percent() != null) {
      throw inexpressible("a split test");
    }
    return requireFew(RedirectRule.allOf(rule).limit(MOST_SHOWN + 1).toList());
  }

  private static List<RedirectRule> requireFew(List<RedirectRule> rules) {
    if (rules.size() > MOST_SHOWN) {
      throw inexpressible("more than " + MOST_SHOWN + " combinations of conditions");
    }
    return rules;
  }

  private static Refusal inexpressible(String what) {
    return Refusal.invalid(
        RedirectRule.FIELD,
        "of this link have "
            + what
            + ", which Shlink's API cannot express; use Linklet's console or API");
  }
}
