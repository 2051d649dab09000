package dev.linklet.cli.link;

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
  int changeOne(String codeOrUrl) throws IOException {
    api().delete(OneLinkCommand.path(codeOrUrl));
    return show(Map.of("deleted", codeOrUrl), () -> out().println("Deleted " + codeOrUrl));
  }

  @Override
  int changeMatching() throws IOException {
    return applyToMatching(null);
  }
}
