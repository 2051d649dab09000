package dev.linklet.infra;

import java.util.List;
import software.amazon.awscdk.Duration;

/** Each function, and all that it may do to the table. */
record FunctionSpec(
    String name,
    String handler,
    int memoryMb,
    int timeoutSeconds,
    List<Access> access,
    boolean queriesIndex) {
  /**
   * {@code partitions} narrow the actions to items whose partition key matches; none means all
   * items.
   */
  record Access(List<String> actions, List<String> partitions) {}

  static final FunctionSpec SHORTEN =
      new FunctionSpec(
          "Shorten",
          "dev.linklet.shorten.ShortenHandler",
          1769,
          29,
          List.of(
              new Access(
                  List.of(
                      "GetItem",
                      "BatchGetItem",
                      "Query",
                      "PutItem",
                      "UpdateItem",
                      "DeleteItem",
                      "BatchWriteItem"),
                  List.of())),
          true);

  static final FunctionSpec REDIRECT =
      new FunctionSpec(
          "Redirect",
          "dev.linklet.redirect.RedirectHandler",
          1024,
          10,
          List.of(
              new Access(List.of("GetItem", "UpdateItem"), List.of("link#*", "rate#*")),
              new Access(List.of("GetItem"), List.of("domain#*"))),
          false);

  static final FunctionSpec CLICKS =
      new FunctionSpec(
          "Clicks",
          "dev.linklet.clicks.ClicksHandler",
          1024,
          300,
          List.of(
              new Access(List.of("GetItem", "BatchGetItem"), List.of("link#*")),
              new Access(List.of("Query"), List.of("webhooks*")),
              new Access(List.of("UpdateItem", "BatchWriteItem", "Query"), List.of("history#*"))),
          false);

  static final FunctionSpec INSIGHTS =
      new FunctionSpec(
          "Insights",
          "dev.linklet.insights.InsightsHandler",
          3008,
          300,
          List.of(
              new Access(
                  List.of("GetItem", "BatchGetItem"),
                  List.of("link#*", "campaign#*", "clicks#*", "backfill#*")),
              new Access(
                  List.of("Query"),
                  List.of(
                      "keys",
                      "revoked-keys",
                      "people",
                      "workspaces",
                      "link-notes",
                      "clicks#*",
                      "day#*",
                      "members#*")),
              new Access(List.of("GetItem"), List.of("shares", "workspaces", "session#*")),
              new Access(List.of("GetItem", "UpdateItem"), List.of("migrations")),
              new Access(List.of("GetItem", "PutItem"), List.of("copied-totals")),
              new Access(List.of("PutItem"), List.of("clicks#*", "hold#*")),
              new Access(List.of("DeleteItem"), List.of("link-notes", "copied-totals")),
              // The migrations find what earlier releases counted in, remove it, and fill the
              // index.
              new Access(List.of("Scan"), List.of()),
              new Access(
                  List.of("BatchWriteItem"),
                  List.of("clicks#*", "day#*", "members#*", "erased#*", "index#*"))),
          true);

  static final FunctionSpec WEBHOOKS =
      new FunctionSpec(
          "Webhooks",
          "dev.linklet.webhooks.WebhooksHandler",
          1024,
          60,
          List.of(
              new Access(List.of("Query", "UpdateItem"), List.of("webhooks*")),
              new Access(List.of("GetItem", "PutItem"), List.of("deliveries#*")),
              new Access(List.of("Query", "PutItem", "DeleteItem"), List.of("backlogs"))),
          true);

  static final FunctionSpec SIGNIN =
      new FunctionSpec(
          "Signin",
          "dev.linklet.signin.SigninHandler",
          1024,
          29,
          List.of(
              new Access(List.of("Query"), List.of("people", "workspaces")),
              new Access(List.of("UpdateItem"), List.of("people")),
              new Access(List.of("PutItem"), List.of("session#*", "audit#*")),
              new Access(List.of("DeleteItem"), List.of("session#*"))),
          false);

  boolean usesCache() {
    return equals(SHORTEN) || equals(REDIRECT);
  }

  /** DuckDB needs more disk than SnapStart allows. */
  boolean usesEngine() {
    return equals(INSIGHTS);
  }

  /**
   * On this schedule the insights function keeps its files and runs the migrations, and the
   * webhooks function sends what waits. The others only need to be kept from idling.
   */
  Duration schedule() {
    return equals(INSIGHTS) || equals(WEBHOOKS) ? Duration.minutes(1) : Duration.days(1);
  }
}
