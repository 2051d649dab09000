package dev.linklet.cli.imports.layout;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.sheet.SheetRow;
import java.util.List;
import java.util.Map;

/** The parts of a link that a sheet spreads over several columns. */
record ChannelCells(Columns columns, SheetRow row) {
  private static final Map<Field, String> UTM =
      Map.of(
          Field.UTM_SOURCE,
          "source",
          Field.UTM_MEDIUM,
          "medium",
          Field.UTM_CAMPAIGN,
          "campaign",
          Field.UTM_TERM,
          "term",
          Field.UTM_CONTENT,
          "content");

  void addTo(ObjectNode link) {
    UTM.forEach((field, name) -> put(link, "utm", name, field));
    addCard(link);
    for (Field device : List.of(Field.IOS, Field.ANDROID)) {
      columns.text(device, row).ifPresent(url -> addRule(link, "device", device.apiName(), url));
    }
    columns
        .value(Field.GEO, row)
        .properties()
        .forEach(
            country -> addRule(link, "country", country.getKey(), country.getValue().asText()));
  }

  /**
   * Dub fills these columns for every link, and a flag says whether previewers get them. Its card's
   * title is the link's.
   */
  private void addCard(ObjectNode link) {
    if (columns.value(Field.HAS_CARD, row).asBoolean(!columns.has(Field.HAS_CARD))) {
      put(link, "card", "title", columns.has(Field.HAS_CARD) ? Field.TITLE : Field.CARD_TITLE);
      put(link, "card", "description", Field.CARD_DESCRIPTION);
      put(link, "card", "image", Field.CARD_IMAGE);
    }
  }

  private void put(ObjectNode link, String object, String member, Field field) {
    columns.text(field, row).ifPresent(text -> link.withObjectProperty(object).put(member, text));
  }

  private static void addRule(ObjectNode link, String condition, String value, String url) {
    link.withArrayProperty("rules").addObject().put("url", url).putArray(condition).add(value);
  }
}
