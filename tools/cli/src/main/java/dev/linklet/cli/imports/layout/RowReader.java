package dev.linklet.cli.imports.layout;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.batch.BatchSender;
import dev.linklet.cli.sheet.SheetRow;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.platform.fault.Refusal;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns a sheet's rows into links. */
public final class RowReader {
  /** The crypt formats, such as bcrypt's and Argon2's, and Django's and Linklet's. */
  private static final Pattern PASSWORD_HASH =
      Pattern.compile("(\\$(\\d[abxy]?|argon2\\w*|scrypt|pbkdf2[\\w-]*)|pbkdf2[\\w-]*)\\$.{20,}");

  private final Columns columns;
  private final Columns keyColumns;

  public RowReader(Columns columns) {
    this.columns = columns;
    this.keyColumns = columns.forRowKeys();
  }

  /** One link for each code that the row names. */
  public List<ObjectNode> links(SheetRow row) {
    row.requireWithin(columns.header());
    ObjectNode link = values(columns, row, field -> !field.is(Field.Trait.INDIRECT));
    keepPassword(link, row);
    new ChannelCells(columns, row).addTo(link);
    if (columns.isFromAnotherShortener() && !link.has("direct")) {
      link.put("direct", true);
    }
    if (link.has("tags")) {
      link.set("tags", withoutOuterSpaces(link.path("tags")));
    }
    if (!columns.value(Field.ENABLED, row).asBoolean(true)) {
      link.put("disabled", true);
    }
    // Elsewhere a limit counts clicks, and a link that has used it up must not open again.
    if (link.has("maxVisits") && link.has("clicks") && !columns.has(Field.VISITS)) {
      link.put("visits", Math.min(link.path("clicks").asInt(), link.path("maxVisits").asInt()));
    }
    List<RowAddress> addresses = RowAddress.all(columns, row);
    if (addresses.isEmpty()) {
      RowAddress.domain(columns, row).ifPresent(host -> link.put("domain", host));
      return List.of(link);
    }
    if (addresses.size() > BatchSender.BATCH_LINKS) {
      throw Refusal.invalid(
          "The row", "is over the limit of " + BatchSender.BATCH_LINKS + " codes");
    }
    link.remove("codeLength");
    List<ObjectNode> links =
        addresses.stream()
            .map(
                address ->
                    link.deepCopy().put("code", address.code()).put("domain", address.host()))
            .toList();
    // An external id names one link, and the row's clicks count once.
    links.stream().skip(1).forEach(alias -> alias.remove(List.of("externalId", "clicks")));
    return links;
  }

  /** Text that was pasted from a page may have a no-break space after each comma. */
  private static JsonNode withoutOuterSpaces(JsonNode tags) {
    return ApiJson.tree(
        tags.valueStream().map(tag -> SheetRow.withoutOuterSpaces(tag.asText())).toList());
  }

  /** Some products write a hash where the password would be, or only whether there is one. */
  private void keepPassword(ObjectNode link, SheetRow row) {
    String password = link.path("password").asText();
    if (PASSWORD_HASH.matcher(password).matches() || password.equalsIgnoreCase("true")) {
      throw Refusal.invalid(
          "password",
          "is only a hash or a mark, which cannot be used; put the password itself in its cell");
    }
    if (password.equalsIgnoreCase("false")) {
      link.remove("password");
    }
    if (columns.value(Field.HAS_PASSWORD, row).asBoolean() && !link.has("password")) {
      throw Columns.passwordMissing();
    }
  }

  /** The link as the first release read it, so that columns read since then change no key. */
  public ObjectNode keyValues(SheetRow row) {
    try {
      return values(keyColumns, row, field -> field.is(Field.Trait.IN_ROW_KEYS));
    } catch (Refusal neverImported) {
      return JsonNodeFactory.instance.objectNode();
    }
  }

  private static ObjectNode values(Columns columns, SheetRow row, Predicate<Field> wanted) {
    ObjectNode link = JsonNodeFactory.instance.objectNode();
    for (Field field : Stream.of(Field.values()).filter(columns::has).filter(wanted).toList()) {
      JsonNode value = columns.value(field, row);
      if (!value.isMissingNode()) {
        link.set(field.apiName(), value);
      }
    }
    if (Stream.of("type", "expiresAt", "ttl").noneMatch(link::has)) {
      link.put("type", "permanent");
    }
    return link;
  }
}
