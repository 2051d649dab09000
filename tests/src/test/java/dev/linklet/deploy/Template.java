package dev.linklet.deploy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A CloudFormation template. */
public record Template(String stackName, JsonNode json) {
  /**
   * The properties of the resources of one type, such as {@code Lambda::Function}, by logical id.
   */
  public Map<String, JsonNode> all(String type) {
    var found = new TreeMap<String, JsonNode>();
    json.get("Resources").properties().stream()
        .filter(resource -> resource.getValue().get("Type").asText().equals("AWS::" + type))
        .forEach(resource -> found.put(resource.getKey(), resource.getValue().path("Properties")));
    return found;
  }

  JsonNode one(String type) {
    assertThat(all(type)).hasSize(1);
    return all(type).values().iterator().next();
  }

  /** The one resource of a type whose logical id has this start. */
  public JsonNode named(String type, String start) {
    return all(type).get(id(type, start));
  }

  /** The whole logical id of that resource. */
  public String id(String type, String start) {
    return all(type).keySet().stream().filter(id -> id.startsWith(start)).findAny().orElseThrow();
  }

  /**
   * The function behind a reference to an alias. A reference to anything else fails, as it would
   * bypass SnapStart.
   */
  String functionBehind(JsonNode reference) {
    JsonNode alias =
        reference.findValuesAsText("Ref").stream()
            .flatMap(id -> Stream.ofNullable(all("Lambda::Alias").get(id)))
            .findAny()
            .orElse(null);
    assertThat(alias).as("%s is an alias", reference).isNotNull();
    return alias.at("/FunctionName/Ref").asText();
  }

  /** The text of a value, given what each {@code Ref} and {@code Id.Attribute} stands for. */
  static String resolve(JsonNode value, Map<String, String> known) {
    if (value.isValueNode()) {
      return value.asText();
    }
    if (value.has("Fn::Join")) {
      return items(value.at("/Fn::Join/1"))
          .map(part -> resolve(part, known))
          .collect(joining(value.at("/Fn::Join/0").asText()));
    }
    String name =
        value.has("Ref")
            ? value.get("Ref").asText()
            : items(value.path("Fn::GetAtt")).map(JsonNode::asText).collect(joining("."));
    return requireNonNull(known.get(name), () -> "The rehearsal has no value for " + value);
  }

  /** A list's items, or a single value as a list of one, as IAM reads them. */
  static Stream<JsonNode> items(JsonNode value) {
    return value.isArray()
        ? value.valueStream()
        : value.isMissingNode() ? Stream.empty() : Stream.of(value);
  }
}
