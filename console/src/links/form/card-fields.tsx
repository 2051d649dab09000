import { useRef } from "preact/hooks";
import { ErrorSlot, TextField } from "../../ui/fields.tsx";
import { useFormValues } from "../../ui/form.tsx";
import type { Values } from "../../ui/submit.ts";
import { CARD } from "./parts.ts";

/** The console loads nothing from other hosts, so the image is only linked. */
function Preview({ values }: { values: Values }) {
  const card = CARD.read(values);
  if (!card)
    return <p class="hint">Without a card, chats and posts show what the target says of itself.</p>;
  return (
    <div class="card-preview">
      {card.image && /^https?:\/\//i.test(card.image) && (
        <div class="picture">
          <a href={card.image} target="_blank" rel="noreferrer">
            Open the image
          </a>
        </div>
      )}
      <div>
        <strong>{card.title}</strong>
        <p class="muted">{card.description}</p>
      </div>
    </div>
  );
}

export function CardFields({ initial }: { initial: Values }) {
  const element = useRef<HTMLDivElement>(null);
  const values = useFormValues(element, initial);
  return (
    <div class="stack" ref={element}>
      <div class="grid">
        <TextField label="Card title" name="card.title" initial={initial["card.title"]} />
        <TextField
          label="Card description"
          name="card.description"
          initial={initial["card.description"]}
        />
        <TextField
          label="Card image's address"
          name="card.image"
          type="url"
          initial={initial["card.image"]}
        />
      </div>
      <ErrorSlot answersFor="card" />
      <Preview values={values} />
    </div>
  );
}
