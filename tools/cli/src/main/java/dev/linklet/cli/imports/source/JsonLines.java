package dev.linklet.cli.imports.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.imports.layout.Columns;
import dev.linklet.cli.sheet.MergeFile;
import dev.linklet.cli.sheet.TextFile;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.RecordFields;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.link.NewLink;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Json;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** A backup: one link's JSON on each line. */
public record JsonLines(TextFile file) implements LinkFile {
  public static final String FORMAT = "format";
  public static final int VERSION = 1;

  /** What a link shows and a create does not take: the service works these out for itself. */
  private static final List<String> READ_ONLY =
      RecordFields.namesOf(LinkResponse.class).stream()
          .filter(name -> !RecordFields.namesOf(NewLink.class).contains(name))
          .toList();

  @Override
  public MergeFile.Shape shape() {
    return MergeFile.Shape.plain("url");
  }

  @Override
  public List<String> notices() {
    return List.of();
  }

  @Override
  public void forEach(Consumer<Row> each) throws IOException {
    file.eachLine(
        (number, line) -> {
          Row row = Row.read(number, List.of(""), () -> List.of(link(line)), null);
          each.accept(row.problem() == null ? withTarget(number, row.links().get(0)) : row);
        });
  }

  private static Row withTarget(long line, ObjectNode link) {
    return Row.of(line, List.of(link.path("url").asText()), link);
  }

  private static ObjectNode link(String line) {
    var link = (ObjectNode) ApiJson.tree(Json.readObject(line.getBytes(UTF_8)));
    if (link.path(FORMAT).asInt(VERSION) != VERSION) {
      throw Refusal.invalid(FORMAT, "is that of a later release; upgrade Linklet");
    }
    if (link.path("hasPassword").asBoolean() && !link.hasNonNull("passwordHash")) {
      throw Columns.passwordMissing();
    }
    link.remove(FORMAT);
    return link.remove(READ_ONLY);
  }
}
