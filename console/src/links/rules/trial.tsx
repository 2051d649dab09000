import { session } from "../../api/session.ts";
import type { Rule } from "../../api/types.ts";
import { type Option, SelectField, TextField } from "../../ui/fields.tsx";
import type { Values } from "../../ui/submit.ts";
import { ruleName, shares } from "./rules.ts";

const VISITORS: Option[] = [
  ["ios,mobile", "iPhone"],
  ["android,mobile", "Android"],
  ["mobile", "Another phone"],
  ["desktop", "Desktop"],
];

/** Shows where a chosen visitor would go. It follows the typing, so Enter has nothing to do, and must not save the rules. */
export function Trial({ rules, values }: { rules: Rule[]; values: Values }) {
  const { trialDevice = "", trialCountry = "", trialLanguage = "", trialTime } = values;
  const visitor = {
    devices: trialDevice.split(","),
    country: session.countries ? trialCountry.trim() : "",
    language: trialLanguage.trim(),
    time: trialTime ? Date.parse(trialTime) : Date.now(),
  };
  const names = [...rules.map(ruleName), "the link's own URL"];
  const met = shares(rules, visitor).flatMap((share, n) =>
    share === 0 ? [] : share === 100 ? names[n] : `${names[n]} (${share}%)`,
  );
  return (
    <fieldset
      class="stack"
      onKeyDown={(event) =>
        event.key === "Enter" && event.target instanceof HTMLInputElement && event.preventDefault()
      }
    >
      <legend>
        <h3>Try a visitor</h3>
      </legend>
      <div class="grid">
        <SelectField label="Visitor's device" name="trialDevice" options={VISITORS} />
        <TextField label="Visitor's country" name="trialCountry" placeholder="DE" />
        <TextField label="Visitor's language" name="trialLanguage" placeholder="de" />
        <TextField label="Time of the visit, if not now" name="trialTime" type="datetime-local" />
      </div>
      <p class="hint trial" role="status">
        Such a visitor gets {met.join(" or ")}.
      </p>
    </fieldset>
  );
}
