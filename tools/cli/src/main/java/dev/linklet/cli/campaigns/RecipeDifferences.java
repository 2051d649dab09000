package dev.linklet.cli.campaigns;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.linklet.cli.sheet.Sheet;
import dev.linklet.cli.sheet.TextTable;
import dev.linklet.contract.campaign.Recipe;
import dev.linklet.platform.text.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Names what a run is told differently from how its campaign was made. */
final class RecipeDifferences {
  private RecipeDifferences() {}

  static List<String> between(Recipe before, Recipe now) {
    var found = new ArrayList<String>();
    if (!Sheet.plainName(ids(before)).equals(Sheet.plainName(ids(now)))) {
      found.add(
          describe("the id", ids(before), ids(now)) + ", so people who have a link get a second");
    }
    if (!before.url().equals(now.url())) {
      found.add(describe("url", before.url(), now.url()));
    }
    ObjectNode earlier = optionsOf(before);
    ObjectNode told = optionsOf(now);
    Stream.of(earlier, told)
        .flatMap(ObjectNode::propertyStream)
        .map(Map.Entry::getKey)
        .distinct()
        .filter(option -> !earlier.path(option).equals(told.path(option)))
        .map(option -> describe(option, shown(earlier.path(option)), shown(told.path(option))))
        .forEachOrdered(found::add);
    return found;
  }

  private static ObjectNode optionsOf(Recipe recipe) {
    ObjectNode options = recipe.optionsOrNone().fields();
    options.putIfAbsent("type", TextNode.valueOf("normal"));
    if (options.has("ttl")) {
      options.put("ttl", options.path("ttl").asText() + "s");
    }
    return recipe.hasPassword() ? options.put("password", "set") : options;
  }

  private static String ids(Recipe recipe) {
    return recipe.idColumn() == null ? "the row's number" : "the column " + recipe.idColumn();
  }

  private static String shown(JsonNode value) {
    return value.isMissingNode() ? "not set" : TextTable.cell(value);
  }

  private static String describe(String what, String before, String now) {
    return what + " was " + Values.cut(before, 300) + ", and is now " + Values.cut(now, 300);
  }
}
