package dev.linklet.cli.links.change;

import static java.util.Objects.requireNonNull;

import dev.linklet.cli.client.Query;
import dev.linklet.cli.links.arguments.FilterFlags;
import dev.linklet.cli.links.arguments.LinkName;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "delete",
    description = "Delete a link, or all that match the filters. Restore undoes it.")
public final class DeleteCommand extends ChangeCommand {
  @Mixin FilterFlags.WithShortNames filters = new FilterFlags.WithShortNames();

  @Option(
      names = "--erase",
      description =
          "Admins only: delete for good, with the history. It reaches deleted links too, and with a"
              + " CODE, that code's earlier links.")
  boolean erase;

  @Option(
      names = "--id",
      paramLabel = "UUID",
      description = "With --erase: only this one of the code's links, as history shows them.")
  @Nullable String id;

  @Override
  FilterFlags filters() {
    return filters;
  }

  @Override
  int changeOne(LinkName name) throws IOException {
    if (id != null && !erase) {
      throw badArguments("--id goes only with --erase");
    }
    api().delete(name.path("", new Query().with("erase", erase ? true : null).with("id", id)));
    return show(
        Map.of("deleted", requireNonNull(code)),
        () ->
            out()
                .println(
                    (erase ? "Erased " : "Deleted ")
                        + (id == null ? "" : "the link " + id + " of ")
                        + code));
  }

  @Override
  int changeMatching() throws IOException {
    if (id != null) {
      throw badArguments("--id needs a CODE");
    }
    return applyToMatching(erase ? BulkJob.Action.ERASE : BulkJob.Action.DELETE, null);
  }
}
