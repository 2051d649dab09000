package dev.linklet.cli.link;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.LinkEdit;
import dev.linklet.contract.link.LinkResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code linklet edit}. */
@Command(
    name = "edit",
    description = "Retarget, renew or relabel a link. What is not named stays as it is.")
public final class EditCommand extends OneLinkCommand {
  @Option(names = "--url", description = "The new target.")
  @Nullable String url;

  @Option(
      names = "--clear",
      paramLabel = "FIELD",
      split = ",",
      description = "Remove title, tags, password, maxVisits or startsAt.")
  List<String> cleared = new ArrayList<>();

  @Mixin LinkFlags options = new LinkFlags();

  @Override
  protected int run() throws IOException {
    ObjectNode fields = url == null ? options.fields() : options.fields().put("url", url);
    cleared.forEach(fields::putNull);
    if (fields.isEmpty()) {
      throw new IOException("Nothing to change; see linklet edit --help");
    }
    LinkEdit edit = ApiJson.bind(fields, false, LinkEdit.class);
    return showLink(api().sendUntilAnswered("PATCH", path(), edit, LinkResponse.class));
  }
}
