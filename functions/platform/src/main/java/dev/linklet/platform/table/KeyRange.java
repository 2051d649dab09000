package dev.linklet.platform.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * The items of one partition whose sort keys lie from {@code low} to {@code high}. With no ends, it
 * is all of them.
 */
public record KeyRange(
    ItemKind kind, String partition, @Nullable String low, @Nullable String high) {
  /** DynamoDB sorts keys by their bytes in UTF-8, which Java's own order of strings is not. */
  static final Comparator<String> ORDER =
      Comparator.comparing(key -> key.getBytes(UTF_8), Arrays::compareUnsigned);

  /** Both ends are included. */
  public KeyRange between(String first, String last) {
    return new KeyRange(kind, partition, first, last);
  }

  boolean isEmpty() {
    return low != null && high != null && ORDER.compare(low, high) > 0;
  }
}
