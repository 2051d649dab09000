package dev.linklet.contract.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import dev.linklet.core.option.Edit;
import dev.linklet.platform.fault.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Hands a field's value to a function that knows the field's name, so that its refusal can name it.
 */
final class FieldReader<T> extends JsonDeserializer<T> implements ContextualDeserializer {
  /** The attribute that is true while a form or a query is read. */
  static final String ALL_TEXT = "allText";

  /** One value that is not null. */
  record Sent(BeanProperty field, JavaType type, JsonNode value, DeserializationContext context) {
    String name() {
      return field.getName();
    }

    boolean isText() {
      return Boolean.TRUE.equals(context.getAttribute(ALL_TEXT));
    }

    boolean isRequest() {
      return context.isEnabled(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    }

    String text() {
      return text(value.isTextual(), "must be a string");
    }

    /** The value as text, if it has its proper type in JSON or was sent once in a form. */
    String text(boolean properType, String complaint) {
      if (isText() ? !value.isTextual() : !properType) {
        throw Refusal.invalid(name(), isText() ? "must be sent only once" : complaint);
      }
      return value.asText();
    }

    /** Reads a part of the value as the type's parameter. */
    Object inner(JsonNode part) {
      Class<?> inner = type.containedType(0).getRawClass();
      if (isRequest() && part.isObject() && inner.isRecord() && inner != Deferred.class) {
        RecordFields.check(part, inner);
      }
      try (JsonParser parser = part.traverse(context.getParser().getCodec())) {
        parser.nextToken();
        return context
            .findContextualValueDeserializer(type.containedType(0), field)
            .deserialize(parser, context);
      } catch (JsonMappingException e) {
        throw ApiJson.explain(e, name());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private final Function<Sent, T> read;
  private final @Nullable T forNull;
  private final @Nullable BeanProperty field;
  private final @Nullable JavaType type;

  FieldReader(Function<Sent, T> read, @Nullable T forNull) {
    this(read, forNull, null, null);
  }

  private FieldReader(
      Function<Sent, T> read,
      @Nullable T forNull,
      @Nullable BeanProperty field,
      @Nullable JavaType type) {
    this.read = read;
    this.forNull = forNull;
    this.field = field;
    this.type = type;
  }

  @Override
  public JsonDeserializer<?> createContextual(
      DeserializationContext context, BeanProperty property) {
    return new FieldReader<>(read, forNull, property, context.getContextualType());
  }

  @Override
  public T deserialize(JsonParser parser, DeserializationContext context) throws IOException {
    return read.apply(
        new Sent(requireNonNull(field), requireNonNull(type), context.readTree(parser), context));
  }

  @Override
  public @Nullable T getNullValue(DeserializationContext context) {
    return forNull;
  }

  /** A field that is left out is not one that was sent as null. */
  @Override
  public @Nullable Object getAbsentValue(DeserializationContext context) {
    return forNull instanceof Edit ? null : forNull;
  }
}
