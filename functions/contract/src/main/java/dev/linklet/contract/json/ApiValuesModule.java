package dev.linklet.contract.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.TextNode;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.linklet.contract.json.FieldReader.Sent;
import dev.linklet.core.option.Edit;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How the API spells its values, both ways. */
final class ApiValuesModule extends SimpleModule {
  /** In a request. Most lists have a lower limit of their own. */
  private static final int LONGEST_LIST = 1000;

  ApiValuesModule() {
    read(String.class, Sent::text);
    read(Boolean.class, ApiValuesModule::flag);
    addDeserializer(boolean.class, new FieldReader<>(ApiValuesModule::flag, false));
    read(Integer.class, ApiValuesModule::integer);
    read(Long.class, ApiValuesModule::wholeNumber);
    read(UUID.class, sent -> Values.id(sent.name(), sent.text()));
    read(Instant.class, sent -> Values.time(sent.name(), sent.text()));
    read(LocalDate.class, sent -> Values.date(sent.name(), sent.text()));
    read(ZoneId.class, sent -> Values.zone(sent.name(), sent.text()));
    read(
        Duration.class,
        sent ->
            Values.positiveDuration(
                sent.name(), sent.value().isNumber() ? sent.value().asText() : sent.text()));
    read(List.class, ApiValuesModule::list);
    read(Deferred.class, sent -> new Deferred<>(sent.value()));
    addDeserializer(
        Edit.class,
        new FieldReader<>(sent -> new Edit<>(sent.inner(sent.value())), new Edit<>(null)));
    setDeserializerModifier(new Choices());

    List.of(Instant.class, LocalDate.class, ZoneId.class)
        .forEach(type -> addSerializer(type, ToStringSerializer.instance));
    write(Duration.class, Duration::toSeconds);
    write(Enum.class, Values::spelling);
    write(Edit.class, edit -> edit.value());
  }

  private <T> void read(Class<T> type, Function<Sent, T> reader) {
    addDeserializer(type, new FieldReader<>(reader, null));
  }

  private <T> void write(Class<T> type, Function<T, @Nullable Object> plain) {
    addSerializer(
        type,
        new JsonSerializer<T>() {
          @Override
          public void serialize(T value, JsonGenerator json, SerializerProvider provider)
              throws IOException {
            provider.defaultSerializeValue(plain.apply(value), json);
          }
        });
  }

  private static boolean flag(Sent sent) {
    return Values.bool(sent.name(), sent.text(sent.value().isBoolean(), "must be true or false"));
  }

  private static int integer(Sent sent) {
    Range range = sent.field().getAnnotation(Range.class);
    return Values.integer(
        sent.name(),
        digits(sent),
        range == null ? 0 : range.min(),
        range == null ? Integer.MAX_VALUE : range.max());
  }

  /** Spreadsheets and shell scripts send 3 as "3" or as 3.0. */
  private static String digits(Sent sent) {
    return sent.text(sent.value().isNumber() || sent.value().isTextual(), "must be a number")
        .replaceFirst("\\.0+$", "");
  }

  private static long wholeNumber(Sent sent) {
    String digits = digits(sent);
    if (!digits.matches("\\d{1,18}")) {
      throw Refusal.invalid(sent.name(), "must be a whole number");
    }
    return Long.parseLong(digits);
  }

  /** In a form, the entries are either repeated or separated by commas. */
  private static List<?> list(Sent sent) {
    if (sent.isText() && sent.value().isTextual()) {
      List<String> entries = Values.list(sent.text());
      Values.requireAtMost(sent.name(), entries.size(), LONGEST_LIST);
      return entries.stream().map(TextNode::valueOf).map(sent::inner).toList();
    }
    if (!sent.value().isArray()) {
      throw Refusal.invalid(sent.name(), "must be a list");
    }
    if (sent.isRequest()) {
      Values.requireAtMost(sent.name(), sent.value().size(), LONGEST_LIST);
    }
    if (sent.type().containedType(0).hasRawClass(String.class)
        && !sent.value().valueStream().allMatch(JsonNode::isTextual)) {
      throw Refusal.invalid(sent.name(), "must be a list of strings");
    }
    return sent.value().valueStream().map(sent::inner).toList();
  }

  /** Reads every enum by its spelling. */
  private static final class Choices extends BeanDeserializerModifier {
    @Override
    @SuppressWarnings({"unchecked", "rawtypes"}) // Jackson calls this only with an enum's type.
    public JsonDeserializer<?> modifyEnumDeserializer(
        DeserializationConfig config,
        JavaType type,
        BeanDescription description,
        JsonDeserializer<?> standard) {
      return new FieldReader<Enum>(
          sent -> Values.choice(sent.name(), sent.text(), (Class) type.getRawClass()), null);
    }
  }
}
