package dev.linklet.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The served OpenAPI document, to hold answers against. */
public final class OpenApi {
  private static final SchemaRegistry SCHEMAS =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

  private final JsonNode document;

  public OpenApi(Instance app) {
    document = app.api("GET", "/openapi.json").expect(200).json();
    // Clients must allow for new members, but today's answers must have none that is undocumented.
    document
        .at("/components/schemas")
        .forEach(
            schema ->
                schema
                    .findParents("properties")
                    .forEach(object -> ((ObjectNode) object).put("additionalProperties", false)));
  }

  public List<String> operations() {
    return document
        .get("paths")
        .propertyStream()
        .flatMap(
            path ->
                path.getValue()
                    .propertyStream()
                    .map(method -> method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey()))
        .toList();
  }

  public List<String> fieldsOf(String schema) {
    return document
        .at("/components/schemas/" + schema + "/properties")
        .propertyStream()
        .map(Map.Entry::getKey)
        .toList();
  }

  public void check(String method, String path, Reply reply) {
    JsonNode responses =
        document.get("paths").get(path).get(method.toLowerCase(Locale.ROOT)).get("responses");
    JsonNode response =
        responses.has("" + reply.status())
            ? responses.get("" + reply.status())
            : document.at(responses.at("/default/$ref").asText().substring(1));
    if (!response.has("content")) {
      assertThat(reply.body()).isEmpty();
      return;
    }
    String type = reply.headers().get("Content-Type").replaceFirst(";.*", "");
    assertThat(response.get("content").has(type))
        .as("%s %s answers %s with %s", method, path, reply.status(), type)
        .isTrue();
    if (type.endsWith("json")) {
      ObjectNode schema = response.get("content").get(type).get("schema").deepCopy();
      schema.set("components", document.get("components"));
      assertThat(SCHEMAS.getSchema(schema).validate(reply.json()))
          .as("%s %s: %s", method, path, reply.body())
          .isEmpty();
    }
  }
}
