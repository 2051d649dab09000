package dev.linklet.cli.teams;

import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.contract.audit.AuditPage;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "audit",
    description =
        "Show who signed in or changed what in a workspace, newest first. For its admins.")
public final class AuditCommand extends ServiceCommand {
  @Option(names = "--from", paramLabel = "DATE", description = "The first day in UTC, or a time.")
  @Nullable String from;

  @Option(names = "--to", paramLabel = "DATE", description = "The last day in UTC, or a time.")
  @Nullable String to;

  @Option(names = "--by", paramLabel = "WHO", description = "The id or name of a key or member.")
  @Nullable String by;

  @Option(names = "--limit", description = "How many to show. Default: 100.")
  String limit = "100";

  @Override
  protected int run() throws IOException {
    int most = Values.integer("--limit", limit, 1, 1_000_000);
    var entries = new ArrayList<AuditPage.AuditEntry>();
    Api api = api();
    String cursor = null;
    do {
      Query query =
          new Query()
              .with("from", from)
              .with("to", to)
              .with("by", by)
              .with("limit", Math.min(most - entries.size(), 1000))
              .with("cursor", cursor);
      AuditPage page = api.get("/audit" + query, AuditPage.class);
      entries.addAll(page.entries());
      cursor = page.next();
    } while (cursor != null && entries.size() < most);
    if (cursor != null) {
      tell("There may be more than these " + most + "; raise --limit to see them.");
    }
    return showRows(entries, "at", "byName", "action", "subject");
  }
}
