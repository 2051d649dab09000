import { ErrorSlot, TextField } from "../../ui/fields.tsx";
import type { Values } from "../../ui/submit.ts";

const EXAMPLES = {
  source: "newsletter",
  medium: "email",
  campaign: "launch",
  term: "",
  content: "",
};

export const UtmFields = ({ initial }: { initial: Values }) => (
  <div>
    <div class="grid">
      {Object.entries(EXAMPLES).map(([part, example]) => (
        <TextField
          key={part}
          label={`UTM ${part}`}
          name={`utm.${part}`}
          initial={initial[`utm.${part}`]}
          placeholder={example}
        />
      ))}
    </div>
    <p class="hint">They are written into the target, and Insights groups clicks by them.</p>
    <ErrorSlot answersFor="utm" />
  </div>
);
