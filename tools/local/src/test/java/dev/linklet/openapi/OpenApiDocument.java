package dev.linklet.openapi;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.contract.insights.ClickFilter;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.RecordFields;
import dev.linklet.contract.service.Problem;
import dev.linklet.core.actor.Permission;
import dev.linklet.features.routing.Route;
import dev.linklet.features.webhooks.WebhookEvent;
import dev.linklet.platform.http.Problems;
import java.lang.reflect.RecordComponent;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Builds the OpenAPI document from the route table. */
final class OpenApiDocument {
  private static final String OUTLINE =
      """
      {"openapi": "3.1.0",
       "info": {"title": "Linklet", "version": "1", "license": {"name": "MIT", "identifier": "MIT"}},
       "servers": [{"url": "../.."}],
       "paths": {},
       "webhooks": {"event": {"post": {
         "operationId": "receiveEvent",
         "summary": "What a subscription's receiver gets, signed as Standard Webhooks says",
         "security": [],
         "requestBody": {"required": true},
         "responses": {"2XX": {"description": "The event was taken. After any other answer it is sent again"}}}}},
       "components": {
         "securitySchemes": {
           "bearer": {"type": "http", "scheme": "bearer"},
           "header": {"type": "apiKey", "in": "header", "name": "X-Api-Key"},
           "session": {"type": "apiKey", "in": "cookie", "name": "linklet_session"}},
         "parameters": {"Workspace": {"name": "Linklet-Workspace", "in": "header", "schema": {"type": "string"},
           "description": "The workspace's name. The default is a key's own, or a person's first."}},
         "responses": {"Problem": {"description": "An RFC 9457 problem"}}}}
      """;
  private static final Pattern PATH_PARAMETER = Pattern.compile("\\{(\\w+)}");

  private final OpenApiSchemas schemas = new OpenApiSchemas();
  private final ObjectNode document;

  /** A query's fields are copied out of its record's schema once all schemas are known. */
  private final IdentityHashMap<ArrayNode, Class<?>> queries = new IdentityHashMap<>();

  private OpenApiDocument() throws JsonProcessingException {
    document = ApiJson.readResponse(OUTLINE, ObjectNode.class);
  }

  static ObjectNode of(List<Route> routes) throws JsonProcessingException {
    return new OpenApiDocument().build(routes);
  }

  private ObjectNode build(List<Route> routes) {
    routes.stream().filter(route -> route.description().name() != null).forEach(this::addOperation);
    addContent(
        document.withObject("/components/responses/Problem"), Problems.CONTENT_TYPE, Problem.class);
    addContent(
        document.withObject("/webhooks/event/post/requestBody"),
        "application/json",
        WebhookEvent.class);
    ObjectNode definitions = schemas.definitions();
    queries.forEach(
        (parameters, type) -> addQuery(parameters, type, definitions.get(type.getSimpleName())));
    queries.values().forEach(type -> definitions.remove(type.getSimpleName()));
    document.withObject("/components").set("schemas", definitions);
    return document;
  }

  private void addOperation(Route route) {
    Route.Description description = route.description();
    ObjectNode operation =
        document
            .withObject("/paths")
            .withObjectProperty(route.path())
            .putObject(route.method().toLowerCase(Locale.ROOT))
            .put("operationId", description.name())
            .put("summary", description.summary());
    addSecurity(operation.putArray("security"), route);
    ArrayNode parameters = operation.putArray("parameters");
    PATH_PARAMETER
        .matcher(route.path())
        .results()
        .forEach(name -> addText(parameters, name.group(1), "path").put("required", true));
    if (route.namesLink()) {
      ((ObjectNode) parameters.get(0))
          .put("description", "A slash in the code is written as a colon.");
      addText(parameters, Route.DOMAIN, "query")
          .put("description", "The link's domain, if it is not the default one.");
    }
    description
        .headers()
        .forEach(
            (name, meaning) -> addText(parameters, name, "header").put("description", meaning));
    if ((route.permission() != null || route.checksOptionalKey()) && !route.hasWorkspaceInPath()) {
      parameters.addObject().put("$ref", "#/components/parameters/Workspace");
    }
    description.filters().forEach(name -> addFilter(parameters, name));
    if (description.query() != null) {
      schemas.reference(description.query());
      queries.put(parameters, description.query());
    }
    if (description.body() != null) {
      ObjectNode body = operation.putObject("requestBody").put("required", true);
      addContent(body, "application/json", description.body());
      if (RecordFields.components(description.body()).stream()
          .noneMatch(
              field ->
                  RecordFields.isRequired(field)
                      && (field.getType() == List.class || field.getType().isRecord()))) {
        addContent(body, "application/x-www-form-urlencoded", description.body());
      }
    }
    ObjectNode responses = operation.putObject("responses");
    for (Route.Answer answer : description.answers()) {
      ObjectNode response =
          responses
              .withObjectProperty(Integer.toString(answer.status()))
              .put("description", answer.description());
      if (answer.contentType() != null) {
        addContent(response, answer.contentType(), answer.body());
      }
    }
    responses.putObject("default").put("$ref", "#/components/responses/Problem");
  }

  private void addSecurity(ArrayNode ways, Route route) {
    if (route.permission() != null || route.checksOptionalKey()) {
      List.of("bearer", "header").forEach(scheme -> ways.addObject().putArray(scheme));
      if (route.path().startsWith("/api/")) {
        ways.addObject().putArray("session");
      }
    }
    if (route.keyParameter() != null) {
      String scheme = route.keyParameter() + "InQuery";
      ways.addObject().putArray(scheme);
      document
          .withObject("/components/securitySchemes/" + scheme)
          .put("type", "apiKey")
          .put("in", "query")
          .put("name", route.keyParameter());
    }
    if (route.permission() == Permission.CREATE_LINK || route.checksOptionalKey()) {
      ways.addObject();
    }
  }

  private static ObjectNode addText(ArrayNode parameters, String name, String place) {
    ObjectNode parameter = parameters.addObject().put("name", name).put("in", place);
    parameter.putObject("schema").put("type", "string");
    return parameter;
  }

  private static void addFilter(ArrayNode parameters, String name) {
    parameters
        .addObject()
        .put("name", name)
        .put("in", "query")
        .put(
            "description",
            "Only the clicks that have any of these values; "
                + ClickFilter.NONE
                + " stands for having none.")
        .putObject("schema")
        .put("type", "array")
        .putObject("items")
        .put("type", "string");
  }

  private static void addQuery(ArrayNode parameters, Class<?> type, JsonNode schema) {
    for (RecordComponent field : RecordFields.components(type)) {
      parameters
          .addObject()
          .put("name", field.getName())
          .put("in", "query")
          .put("required", RecordFields.isRequired(field))
          .set("schema", schema.get("properties").get(field.getName()));
    }
  }

  private void addContent(ObjectNode message, String contentType, Class<?> type) {
    message
        .withObjectProperty("content")
        .putObject(contentType)
        .set("schema", schemas.reference(type));
  }
}
