package dev.linklet.cli.sheet;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.contract.csv.Csv;
import java.util.List;

/** A member of the API's answers as the text of one cell, in a table or in CSV. */
public final class Cells {
  private Cells() {}

  /** A CSV row of these members of the object. */
  public static String csvRow(JsonNode object, List<String> columns) {
    return Csv.row(columns.stream().map(object::path).map(Cells::text).toArray());
  }

  /** Empty for no value. A list of words is joined with commas, and objects stay JSON. */
  static String text(JsonNode value) {
    if (value.isObject() || value.path(0).isObject()) {
      return value.toString();
    }
    return value.isArray()
        ? value.valueStream().map(JsonNode::asText).collect(joining(", "))
        : value.asText("");
  }
}
