package dev.linklet.openapi;

import com.fasterxml.classmate.ResolvedType;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.victools.jsonschema.generator.CustomDefinition;
import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaBuilder;
import com.github.victools.jsonschema.generator.SchemaGenerationContext;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import dev.linklet.contract.insights.ClickFilter;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.Deferred;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.OneOf;
import dev.linklet.contract.json.Range;
import dev.linklet.contract.json.RecordFields;
import dev.linklet.contract.json.Requires;
import dev.linklet.core.option.Edit;
import dev.linklet.features.webhooks.WebhookEvent;
import java.lang.reflect.RecordComponent;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The JSON schemas of the contract's records. */
final class OpenApiSchemas {
  private static final String COMPONENTS = "components/schemas";

  private final SchemaBuilder builder;

  OpenApiSchemas() {
    var config =
        new SchemaGeneratorConfigBuilder(SchemaVersion.DRAFT_2020_12, OptionPreset.PLAIN_JSON)
            .with(Option.DEFINITIONS_FOR_ALL_OBJECTS, Option.MAP_VALUES_AS_ADDITIONAL_PROPERTIES)
            .without(Option.SCHEMA_VERSION_INDICATOR);
    config
        .forTypesInGeneral()
        .withDefinitionNamingStrategy((key, _context) -> nameOf(key.getType().getErasedType()))
        .withCustomDefinitionProvider(OpenApiSchemas::define);
    builder = new SchemaGenerator(config.build()).buildMultipleSchemaDefinitions();
  }

  private static String nameOf(Class<?> type) {
    return (type.getEnclosingClass() == WebhookEvent.class ? "WebhookEvent" : "")
        + type.getSimpleName().replaceFirst("Response$", "");
  }

  /** Filled in by {@link #definitions}. */
  ObjectNode reference(Class<?> type) {
    return builder.createSchemaReference(type);
  }

  ObjectNode definitions() {
    return builder.collectDefinitions(COMPONENTS);
  }

  private static CustomDefinition define(ResolvedType type, SchemaGenerationContext context) {
    Class<?> raw = type.getErasedType();
    if (raw == List.class && type.getTypeParameters().get(0).getErasedType() == Deferred.class) {
      ObjectNode entry =
          context.createDefinitionReference(
              type.getTypeParameters().get(0).getTypeParameters().get(0));
      return inline(JsonNodeFactory.instance.objectNode().put("type", "array").set("items", entry));
    }
    if (raw == Edit.class) {
      return inline(wrap(context.createDefinitionReference(type.getTypeParameters().get(0))));
    }
    if (raw.isRecord()) {
      return new CustomDefinition(record(raw, context));
    }
    ObjectNode schema = JsonNodeFactory.instance.objectNode();
    if (raw == ClickFilter.class) {
      schema
          .put("type", "object")
          .put(
              "description",
              "Only the clicks that have, in each named dimension, any of its values.");
      Dimension.fields()
          .forEach(
              field ->
                  schema
                      .withObject("/properties/" + field)
                      .<ObjectNode>set("type", ApiJson.tree(List.of("string", "array")))
                      .putObject("items")
                      .put("type", "string"));
      return new CustomDefinition(schema);
    }
    if (raw == JsonNode.class) {
      return inline(schema.set("type", ApiJson.tree(List.of("object", "array", "string"))));
    }
    if (raw.isEnum()) {
      return inline(schema.put("type", "string").set("enum", ApiJson.tree(raw.getEnumConstants())));
    }
    if (raw == Map.class) {
      return inline(
          schema
              .put("type", "object")
              .set(
                  "additionalProperties",
                  context.createDefinitionReference(type.getTypeParameters().get(1))));
    }
    return raw == Duration.class
        ? inline(schema.set("type", ApiJson.tree(List.of("integer", "string"))))
        : null;
  }

  private static CustomDefinition inline(ObjectNode schema) {
    return new CustomDefinition(schema, true);
  }

  private static ObjectNode record(Class<?> type, SchemaGenerationContext context) {
    ObjectNode schema = JsonNodeFactory.instance.objectNode().put("type", "object");
    Optional.ofNullable(type.getAnnotation(Doc.class))
        .ifPresent(doc -> schema.put("description", doc.value()));
    ArrayNode required = schema.putArray("required");
    ObjectNode properties = schema.putObject("properties");
    for (RecordComponent field : RecordFields.components(type)) {
      boolean demanded =
          Optional.ofNullable(type.getAnnotation(Requires.class))
              .filter(needed -> needed.value().equals(field.getName()))
              .isPresent();
      boolean nullable =
          !demanded
              && (field.getAnnotatedType().isAnnotationPresent(Nullable.class)
                  || (field.getType() == boolean.class && mayBeLeftOut(field)));
      ObjectNode property =
          field.isAnnotationPresent(OneOf.class)
              ? choices(field)
              : context.createDefinitionReference(
                  context.getTypeContext().resolve(field.getGenericType()));
      ObjectNode described = properties.putObject(field.getName());
      described.putArray("allOf").add(nullable ? context.makeNullable(wrap(property)) : property);
      describe(field, described);
      if (demanded || RecordFields.isRequired(field) || !mayBeLeftOut(field)) {
        required.add(field.getName());
      }
    }
    return schema;
  }

  private static ObjectNode choices(RecordComponent field) {
    try {
      List<String> names =
          field.getAnnotation(OneOf.class).value().getConstructor().newInstance().get();
      ObjectNode text =
          JsonNodeFactory.instance
              .objectNode()
              .put("type", "string")
              .set("enum", ApiJson.tree(names));
      return field.getType() == List.class
          ? JsonNodeFactory.instance.objectNode().put("type", "array").set("items", text)
          : text;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static ObjectNode wrap(ObjectNode reference) {
    ObjectNode wrapper = JsonNodeFactory.instance.objectNode();
    wrapper.putArray("allOf").add(reference);
    return wrapper;
  }

  /** The contract marks its requests, and the optional members of its answers, this way. */
  private static boolean mayBeLeftOut(RecordComponent field) {
    return field.getAccessor().isAnnotationPresent(JsonInclude.class)
        || field.getDeclaringRecord().isAnnotationPresent(JsonInclude.class);
  }

  private static void describe(RecordComponent field, ObjectNode schema) {
    Optional.ofNullable(field.getAnnotation(Doc.class))
        .ifPresent(doc -> schema.put("description", doc.value()));
    Range range = field.getAnnotation(Range.class);
    if (range != null) {
      String type = field.getGenericType().getTypeName();
      String suffix =
          type.contains("List<") ? "Items" : type.contains("String") ? "Length" : "imum";
      schema.put("min" + suffix, range.min()).put("max" + suffix, range.max());
    }
  }
}
