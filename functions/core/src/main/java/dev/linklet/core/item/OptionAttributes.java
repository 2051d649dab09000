package dev.linklet.core.item;

import dev.linklet.core.option.Card;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.LinkType;
import dev.linklet.core.option.PasswordHash;
import dev.linklet.core.option.RedirectStatus;
import dev.linklet.core.rule.Conditions;
import dev.linklet.core.rule.Rule;
import dev.linklet.core.rule.Rules;
import dev.linklet.core.target.Target;
import dev.linklet.core.visitor.Device;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.text.Values;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A link's options as attributes of its item. */
public final class OptionAttributes {
  private OptionAttributes() {}

  /** Null stands for an attribute that must be absent. */
  public static Map<String, @Nullable Object> write(LinkOptions options) {
    var values = new HashMap<String, @Nullable Object>();
    values.put("url", options.target());
    values.put("type", options.type());
    values.put("startsAt", options.startsAt());
    values.put("expiresAt", options.expiresAt());
    values.put("maxVisits", options.maxVisits());
    values.put("password", options.password() == null ? null : options.password().text());
    values.put("confirm", options.confirm());
    values.put("direct", options.direct() ? true : null);
    values.put("forwardQuery", options.forwardQuery());
    values.put("title", options.title());
    values.put("tags", options.tags());
    values.put("disabled", options.disabled() ? true : null);
    values.put(
        "rules",
        options.rules().isEmpty()
            ? null
            : options.rules().list().stream().map(OptionAttributes::entry).toList());
    values.put("expiredUrl", options.expiredUrl());
    values.put("card", options.card() == null ? null : entry(options.card()));
    values.put("forwardPath", options.forwardPath() ? true : null);
    values.put(
        "redirectStatus",
        options.redirectStatus() == RedirectStatus.FOUND ? null : options.redirectStatus().code());
    return values;
  }

  public static LinkOptions read(Item item) {
    return new LinkOptions(
        new Target(item.text("url")),
        Values.choice("type", item.text("type"), LinkType.class),
        item.timeOrNull("startsAt"),
        item.timeOrNull("expiresAt"),
        item.has("maxVisits") ? (int) item.number("maxVisits") : null,
        item.has("password") ? new PasswordHash(item.text("password")) : null,
        item.flag("confirm"),
        item.flag("direct"),
        item.flag("forwardQuery"),
        item.textOrNull("title"),
        item.texts("tags"),
        item.flag("disabled"),
        item.has("rules")
            ? new Rules(item.nestedList("rules").stream().map(OptionAttributes::rule).toList())
            : Rules.NONE,
        item.has("expiredUrl") ? new Target(item.text("expiredUrl")) : null,
        item.has("card") ? card(item.nested("card")) : null,
        item.flag("forwardPath"),
        item.has("redirectStatus")
            ? RedirectStatus.of((int) item.number("redirectStatus"))
            : RedirectStatus.FOUND);
  }

  private static Item entry(Card card) {
    return Item.empty()
        .with("title", card.title())
        .with("description", card.description())
        .with("image", card.image());
  }

  private static Card card(Item entry) {
    return new Card(
        entry.textOrNull("title"), entry.textOrNull("description"), entry.textOrNull("image"));
  }

  private static Item entry(Rule rule) {
    Conditions when = rule.conditions();
    return Item.empty()
        .with("name", rule.name())
        .with("device", when.devices())
        .with("country", when.countries())
        .with("language", when.languages())
        .with("percent", when.percent())
        .with("from", when.from())
        .with("until", when.until())
        .with("url", rule.target());
  }

  private static Rule rule(Item entry) {
    var when =
        new Conditions(
            entry.texts("device").stream()
                .map(name -> Values.choice("device", name, Device.class))
                .toList(),
            entry.texts("country"),
            entry.texts("language"),
            entry.has("percent") ? (int) entry.number("percent") : null,
            entry.timeOrNull("from"),
            entry.timeOrNull("until"));
    return new Rule(entry.textOrNull("name"), when, new Target(entry.text("url")));
  }
}
