package dev.linklet.cli.client;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;

/** A member of the API's answers as the text of one cell, in a table or in CSV. */
public final class Cells {
  private Cells() {}

  /**
   * Empty for no value. A list of words is joined with commas, and a list of objects stays JSON.
   */
  public static String text(JsonNode value) {
    if (value.path(0).isObject()) {
      return value.toString();
    }
    return value.isArray()
        ? value.valueStream().map(JsonNode::asText).collect(joining(", "))
        : value.asText("");
  }
}
