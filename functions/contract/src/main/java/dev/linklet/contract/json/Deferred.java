package dev.linklet.contract.json;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.platform.fault.Refusal;

/** An entry of a list that is bound only when asked for, so that a bad one fails by itself. */
public record Deferred<T>(@JsonValue Object json) {
  public static <T> Deferred<T> of(T request) {
    return new Deferred<>(request);
  }

  public T bind(String listName, Class<T> type) {
    JsonNode entry = ApiJson.tree(json);
    if (!entry.isObject()) {
      throw Refusal.invalid(listName, "must hold only objects");
    }
    return ApiJson.bind(entry, false, type);
  }
}
