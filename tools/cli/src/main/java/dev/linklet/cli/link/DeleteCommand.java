package dev.linklet.cli.link;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code linklet delete}. */
@Command(
    name = "delete",
    description = "Delete a link, or all that match the filters. This frees their codes.")
public final class DeleteCommand extends ChangeCommand {
  @Mixin FilterFlags.WithShortNames filters = new FilterFlags.WithShortNames();

  @Override
  FilterFlags filters() {
    return filters;
  }

  @Override
  int changeOne(LinkName name) throws IOException {
    api().delete(name.path());
    return show(Map.of("deleted", requireNonNull(code)), () -> out().println("Deleted " + code));
  }

  @Override
  int changeMatching() throws IOException {
    return applyToMatching(null);
  }
}
