package dev.linklet.cli.sheet;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** A member of the API's answers as the text of one cell, in a table or in CSV. */
public final class Cells {
  private Cells() {}

  /** A row of these members of the object. */
  public static List<String> of(JsonNode object, List<String> members) {
    return members.stream().map(object::path).map(Cells::text).toList();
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
