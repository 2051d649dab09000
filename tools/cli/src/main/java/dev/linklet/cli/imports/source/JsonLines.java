package dev.linklet.cli.imports.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.backup.ServiceBackup;
import dev.linklet.cli.imports.layout.Columns;
import dev.linklet.cli.sheet.InputFile;
import dev.linklet.cli.sheet.Shape;
import dev.linklet.contract.campaign.Recipe;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.RecordFields;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.link.NewLink;
import dev.linklet.core.link.Origin;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A backup: one link's JSON on each line. */
public record JsonLines(InputFile file) implements LinkFile {
  public static final String FORMAT = "format";
  public static final int VERSION = 1;

  /** A campaign's first line has its recipe under this name. */
  public static final String RECIPE = "recipe";

  /** The first lines of a whole service's backup have a {@link ServiceBackup} under this name. */
  public static final String SERVICE = "service";

  /** What a link shows and a create does not take: the service works these out for itself. */
  private static final List<String> READ_ONLY =
      RecordFields.namesOf(LinkResponse.class).stream()
          .filter(name -> !RecordFields.namesOf(NewLink.class).contains(name))
          .toList();

  @Override
  public Shape shape() {
    return Shape.plain(List.of("url"));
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
          if (row.problem() != null) {
            each.accept(row);
          } else if (!row.links().get(0).isEmpty() || !parse(line).has(SERVICE)) {
            each.accept(withTarget(number, row.links().get(0)));
          }
        });
  }

  @Override
  public Optional<ServiceBackup> service() throws IOException {
    var found = new ArrayList<ServiceBackup>();
    file.eachLine(
        (number, line) -> {
          if (has(line, SERVICE)) {
            serviceOf(parse(line)).ifPresent(found::add);
          }
        });
    return found.isEmpty() ? Optional.empty() : Optional.of(ServiceBackup.joined(found));
  }

  @Override
  public Map<String, Recipe> recipes(Predicate<ObjectNode> wanted) throws IOException {
    var recipes = new LinkedHashMap<String, Recipe>();
    file.eachLine(
        (number, line) -> {
          if (has(line, RECIPE)) {
            ObjectNode link = parse(line);
            recipeOf(link)
                .filter(
                    _recipe ->
                        wanted.test(link)
                            && Origin.isCampaignName(link.path("campaign").asText("")))
                .ifPresent(recipe -> recipes.putIfAbsent(link.path("campaign").asText(), recipe));
          }
        });
    return recipes;
  }

  /** False also for a line that cannot be read, which is that row's error. */
  private static boolean has(String line, String member) {
    return line.contains("\"" + member + "\"")
        && Row.read(0, List.of(), () -> List.of(link(line)), null).problem() == null;
  }

  private static Optional<ServiceBackup> serviceOf(ObjectNode link) {
    return Optional.of(link.path(SERVICE))
        .filter(JsonNode::isObject)
        .map(service -> ApiJson.bind(service, false, ServiceBackup.class));
  }

  private static Optional<Recipe> recipeOf(ObjectNode link) {
    return Optional.of(link.path(RECIPE))
        .filter(JsonNode::isObject)
        .map(recipe -> ApiJson.bind(recipe, false, Recipe.class));
  }

  private static ObjectNode parse(String line) {
    return (ObjectNode) ApiJson.tree(Json.readObject(line.getBytes(UTF_8)));
  }

  private static Row withTarget(long line, ObjectNode link) {
    return Row.of(line, List.of(link.path("url").asText()), link);
  }

  private static ObjectNode link(String line) {
    ObjectNode link = parse(line);
    if (link.path(FORMAT).asInt(VERSION) != VERSION) {
      throw Refusal.invalid(FORMAT, "is that of a later release; upgrade Linklet");
    }
    if (link.path("hasPassword").asBoolean() && !link.hasNonNull("passwordHash")) {
      throw Columns.passwordMissing();
    }
    // A recipe that cannot be read is its line's error.
    recipeOf(link).ifPresent(_recipe -> link.remove(RECIPE));
    serviceOf(link).ifPresent(_service -> link.remove(SERVICE));
    link.remove(FORMAT);
    // An answer's are read from its url, and would be written into its other targets too.
    if (link.has("shortUrl")) {
      link.remove("utm");
    }
    return link.remove(READ_ONLY);
  }
}
