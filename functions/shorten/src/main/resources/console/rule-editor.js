import { session } from "./api.js";
import { h } from "./dom.js";
import { checkbox, field, input, select } from "./forms.js";
import { ruleName, shares } from "./rules.js";

const MOST_RULES = 20;
const DEVICES = {
  ios: "iOS",
  android: "Android",
  mobile: "Any phone or tablet",
  desktop: "Desktop",
};
const VISITORS = [
  ["ios,mobile", "iPhone"],
  ["android,mobile", "Android"],
  ["mobile", "Another phone"],
  ["desktop", "Desktop"],
];
const NO_COUNTRIES =
  "This service has no CloudFront, so it knows no visitor's country and this rule cannot match.";

const unlessEmpty = (list) => (list.length > 0 ? list : undefined);
const words = (text) => unlessEmpty(text.split(/[\s,]+/).filter(Boolean));

function ruleFields(rule, tools) {
  const text = (label, name, value, attributes) =>
    field(label, input(name, { value, ...attributes }), "");
  return h(
    "fieldset.rule.stack",
    h("legend"),
    text("Target", "url", rule.url, { type: "url" }),
    h(
      "div.row",
      Object.entries(DEVICES).map(([name, label]) =>
        checkbox(name, label, rule.device?.includes(name)),
      ),
    ),
    h(
      "div.grid",
      text("Countries", "country", rule.country?.join(", "), { placeholder: "DE, AT" }),
      text("Languages", "language", rule.language?.join(", "), { placeholder: "de, pt-BR" }),
      text("Percent of visitors", "percent", rule.percent, { type: "number", min: 1, max: 100 }),
      text("Name in statistics", "name", rule.name),
    ),
    h("p.warning", { role: "status" }),
    h("div.row", tools),
  );
}

const readRule = ({ elements }) => ({
  name: elements.name.value.trim() || undefined,
  device: unlessEmpty(Object.keys(DEVICES).filter((name) => elements[name].checked)),
  country: words(elements.country.value),
  language: words(elements.language.value),
  percent: elements.percent.value ? Number(elements.percent.value) : undefined,
  url: elements.url.value,
});

/** Shows where a chosen visitor would go. */
function trial() {
  const device = select("trialDevice", VISITORS);
  const country = input("trialCountry", { placeholder: "DE" });
  const language = input("trialLanguage", { placeholder: "de" });
  const outcome = h("p.hint.trial", { role: "status" });
  function show(rules) {
    const visitor = {
      devices: device.value.split(","),
      country: session.countries ? country.value.trim() : "",
      language: language.value.trim(),
    };
    const names = [...rules.map(ruleName), "the link's own URL"];
    const met = shares(rules, visitor).flatMap((share, n) =>
      share === 0 ? [] : share === 100 ? names[n] : `${names[n]} (${share}%)`,
    );
    outcome.textContent = `Such a visitor gets ${met.join(" or ")}.`;
  }
  const fields = h(
    "div.grid",
    field("Visitor's device", device),
    field("Visitor's country", country),
    field("Visitor's language", language),
  );
  return { element: h("div.stack", h("h3", "Try a visitor"), fields, outcome), show };
}

/** A list of rules that can be reordered. `read` gives them as the API takes them. */
export function ruleEditor(rules) {
  const list = h("div.stack");
  const add = h(
    "button",
    { type: "button", onclick: () => append({}).querySelector("input").focus() },
    "Add a rule",
  );
  const preview = trial();
  const read = () => [...list.children].map(readRule);

  function update() {
    for (const [n, fields] of [...list.children].entries()) {
      fields.querySelector("legend").textContent = `Rule ${n + 1}`;
      fields.querySelector(".warning").textContent =
        readRule(fields).country && !session.countries ? NO_COUNTRIES : "";
    }
    add.disabled = list.children.length === MOST_RULES;
    preview.show(read());
  }

  function append(rule) {
    function tool(label, act) {
      function onclick({ target }) {
        act();
        update();
        (target.isConnected ? target : add).focus();
      }
      return h("button.quiet", { type: "button", onclick }, label);
    }
    const fields = ruleFields(rule, [
      tool("Move up", () => fields.previousElementSibling?.before(fields)),
      tool("Move down", () => fields.nextElementSibling?.after(fields)),
      tool("Remove", () => fields.remove()),
    ]);
    list.append(fields);
    update();
    return fields;
  }

  for (const rule of rules) append(rule);
  update();
  return {
    element: h("div.stack", { oninput: update }, list, h("div", add), preview.element),
    read,
  };
}
