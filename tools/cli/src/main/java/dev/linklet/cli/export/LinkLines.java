package dev.linklet.cli.export;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.terminal.Progress;
import dev.linklet.contract.json.ApiJson;
import java.io.IOException;
import java.io.Writer;
import java.util.function.Function;

/** Streams the links that match a filter, each as the {@code line} that is made of its JSON. */
public record LinkLines(Api api, Query filter, Function<ObjectNode, String> line) {
  /** Gives the number of links. */
  public long write(Writer out, Progress progress) throws IOException {
    api.eachLink(
        filter,
        link -> {
          out.write(line.apply((ObjectNode) ApiJson.tree(link)));
          progress.advance(1);
          return true;
        });
    return progress.done();
  }
}
