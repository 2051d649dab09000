package dev.linklet.cli.teams;

import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.terminal.Terminal;
import dev.linklet.contract.service.Me;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import picocli.CommandLine.Command;

@Command(
    name = "whoami",
    description = "Show whom the key acts as, in which workspace and with what role.")
public final class WhoAmICommand extends ServiceCommand {
  @Override
  protected int run() throws IOException {
    Me me = api().me();
    if (me.key() == null || me.role() == null) {
      throw new IOException("Set LINKLET_API_KEY to a key");
    }
    String who =
        me.person() == null
            ? "The key " + me.key().name()
            : me.person().name() + ", by the key " + me.key().name();
    String words = "%s: %s in %s".formatted(who, Values.spelling(me.role()), me.workspace());
    return show(me, () -> out().println(Terminal.safe(words)));
  }
}
