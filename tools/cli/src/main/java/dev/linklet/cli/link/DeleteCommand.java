package dev.linklet.cli.link;

import static java.util.Objects.requireNonNull;

import dev.linklet.cli.client.Query;
import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code linklet delete}. */
@Command(
    name = "delete",
    description =
        "Delete a link, or all that match the filters. This frees their codes. Restore undoes it.")
public final class DeleteCommand extends ChangeCommand {
  @Mixin FilterFlags.WithShortNames filters = new FilterFlags.WithShortNames();

  @Option(
      names = "--erase",
      description = "Admins only: delete one link for good, with its history.")
  boolean erase;

  @Override
  FilterFlags filters() {
    return filters;
  }

  @Override
  int changeOne(LinkName name) throws IOException {
    api().delete(name.path("", new Query().with("erase", erase ? true : null)));
    return show(
        Map.of("deleted", requireNonNull(code)),
        () -> out().println((erase ? "Erased " : "Deleted ") + code));
  }

  @Override
  int changeMatching() throws IOException {
    if (erase) {
      throw badArguments("--erase takes one link at a time; give its CODE");
    }
    return applyToMatching(null);
  }
}
