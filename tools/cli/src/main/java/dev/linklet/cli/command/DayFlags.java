package dev.linklet.cli.command;

import dev.linklet.cli.client.Query;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name a range of days. */
public final class DayFlags {
  @Option(
      names = "--from",
      paramLabel = "DATE",
      description = "The first day. Default: 29 days before the last.")
  @Nullable String from;

  @Option(names = "--to", paramLabel = "DATE", description = "The last day. Default: today.")
  @Nullable String to;

  @Option(names = "--tz", description = "The IANA zone whose days they are. Default: UTC.")
  @Nullable String tz;

  public Query toQuery() {
    return new Query().with("from", from).with("to", to).with("tz", tz);
  }
}
