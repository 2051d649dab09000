package dev.linklet.contract.webhook;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import org.jspecify.annotations.Nullable;

/** The query of a list of deliveries. */
public record DeliveryQuery(
    @Doc("The default is 100.") @Range(min = 1, max = 1000) @Nullable Integer limit) {
  public int size() {
    return requireNonNullElse(limit, 100);
  }
}
