package dev.linklet.cli.link;

import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.client.ServiceCommand;
import dev.linklet.cli.client.Terminal;
import dev.linklet.contract.link.TagPage;
import java.io.IOException;
import java.util.TreeSet;
import picocli.CommandLine.Command;

/** {@code linklet tags}. */
@Command(name = "tags", description = "List the tags of the links that you may see.")
public final class TagsCommand extends ServiceCommand {
  @Override
  protected int run() throws IOException {
    Api api = api();
    var tags = new TreeSet<String>();
    String cursor = null;
    do {
      TagPage page = api.get("/tags" + new Query().with("cursor", cursor), TagPage.class);
      tags.addAll(page.tags());
      cursor = page.next();
    } while (cursor != null);
    return show(tags, () -> tags.forEach(tag -> out().println(Terminal.safe(tag))));
  }
}
