package dev.linklet.contract.search;

import dev.linklet.platform.fault.Refusal;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a search can be sorted by. */
public enum Sort {
  CREATED_AT("createdAt", Order.DESC),
  CLICKS("clicks", Order.DESC),
  LAST_CLICK_AT("lastClickAt", Order.DESC),
  EXPIRES_AT("expiresAt", Order.ASC),
  CODE("code", Order.ASC),
  TITLE("title", Order.ASC);

  /** Either way, links that have no value come last. */
  public enum Order {
    ASC,
    DESC
  }

  /** For the OpenAPI document. */
  public static final class Fields implements Supplier<List<String>> {
    @Override
    public List<String> get() {
      return Stream.of(values()).map(Sort::field).toList();
    }
  }

  private final String field;
  private final Order usualOrder;

  Sort(String field, Order usualOrder) {
    this.field = field;
    this.usualOrder = usualOrder;
  }

  public static Sort named(String field) {
    return Stream.of(values())
        .filter(sort -> sort.field.equalsIgnoreCase(field))
        .findAny()
        .orElseThrow(
            () ->
                Refusal.invalid("sort", "must be one of " + String.join(", ", new Fields().get())));
  }

  /** Its name in the API, which is that of a link's field. */
  public String field() {
    return field;
  }

  public Order usualOrder() {
    return usualOrder;
  }
}
