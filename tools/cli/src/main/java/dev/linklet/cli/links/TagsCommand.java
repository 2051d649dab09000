package dev.linklet.cli.links;

import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.terminal.Terminal;
import dev.linklet.contract.link.TagPage;
import java.io.IOException;
import java.util.TreeSet;
import picocli.CommandLine.Command;

@Command(name = "tags", description = "List the tags of the links that you may see.")
public final class TagsCommand extends ServiceCommand {
  @Override
  protected int run() throws IOException {
    var tags =
        new TreeSet<>(
            api().all(page -> "/tags" + page, TagPage.class, TagPage::tags, TagPage::next));
    return show(tags, () -> tags.forEach(tag -> out().println(Terminal.safe(tag))));
  }
}
