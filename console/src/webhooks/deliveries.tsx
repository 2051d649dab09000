import type { Delivery } from "../api/types.ts";
import { count, moment } from "../shared/format.js";
import { Button } from "../ui/buttons.tsx";

const BADGES = { delivered: "active", pending: "scheduled", failed: "expired" };

const describe = ({ at, attempts, error, nextAttemptAt }: Delivery) =>
  [
    moment(at),
    count(attempts, "attempt"),
    error,
    nextAttemptAt && `next try from ${moment(nextAttemptAt)}`,
  ]
    .filter(Boolean)
    .join(" · ");

interface DeliveriesProps {
  deliveries: Delivery[];
  onResend: (id: string) => Promise<void>;
}

export const Deliveries = ({ deliveries, onResend }: DeliveriesProps) =>
  deliveries.length === 0 ? (
    <p class="muted">No deliveries in the last week.</p>
  ) : (
    <ul class="deliveries">
      {deliveries.map((delivery) => (
        <li key={delivery.id}>
          <div class="row">
            <strong>{delivery.type}</strong>
            <span class={`badge ${BADGES[delivery.status]}`}>{delivery.status}</span>
            {delivery.status !== "pending" && (
              <Button
                class="quiet"
                label="Resend"
                name={`Resend ${delivery.id}`}
                action={() => onResend(delivery.id)}
              />
            )}
          </div>
          <p class="muted change">{describe(delivery)}</p>
        </li>
      ))}
    </ul>
  );
