package dev.linklet.cli.insights;

import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.contract.share.ShareList;
import java.io.IOException;

/** Prints the list of shares, for {@code shares} and {@code shares list}. */
abstract class ShareTable extends ServiceCommand {
  @Override
  protected int run() throws IOException {
    return showRows(
        api().get("/shares", ShareList.class).shares(), "id", "title", "expiresAt", "filter");
  }
}
