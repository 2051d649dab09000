package dev.linklet.infra;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Each function, and all that it may do to the table.
 *
 * <p>{@code partitions} narrow the actions to items whose partition key matches; none means all
 * items.
 */
record FunctionSpec(
    String name,
    String handler,
    int memoryMb,
    int timeoutSeconds,
    List<String> tableActions,
    List<String> partitions,
    boolean queriesIndex) {
  static final FunctionSpec SHORTEN =
      new FunctionSpec(
          "Shorten",
          "dev.linklet.shorten.ShortenHandler",
          1769,
          29,
          List.of(
              "GetItem",
              "BatchGetItem",
              "Query",
              "PutItem",
              "UpdateItem",
              "DeleteItem",
              "BatchWriteItem"),
          List.of(),
          true);

  static final FunctionSpec REDIRECT =
      new FunctionSpec(
          "Redirect",
          "dev.linklet.redirect.RedirectHandler",
          1024,
          10,
          List.of("GetItem", "UpdateItem"),
          List.of("link#*", "rate#*"),
          false);

  static final FunctionSpec CLICKS =
      new FunctionSpec(
          "Clicks",
          "dev.linklet.clicks.ClicksHandler",
          1024,
          300,
          List.of("GetItem", "PutItem", "UpdateItem", "BatchWriteItem", "Query"),
          List.of(
              "link#*",
              "history#*",
              "erased#*",
              "webhooks",
              "clicks#*",
              "day#*",
              "members#*",
              "index#*",
              "backfill#*"),
          true);

  Path jar() {
    String module = name.toLowerCase(Locale.ROOT);
    return Path.of(
        System.getProperty("linklet.home", "."),
        "functions",
        module,
        "target",
        "linklet-" + module + ".jar");
  }
}
