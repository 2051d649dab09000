package dev.linklet.cli.link;

import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Command;

/** {@code linklet delete}. */
@Command(name = "delete", description = "Delete a link, which frees its code.")
public final class DeleteCommand extends OneLinkCommand {
  @Override
  protected int run() throws IOException {
    api().delete(path());
    return show(Map.of("deleted", code), () -> out().println("Deleted " + code));
  }
}
