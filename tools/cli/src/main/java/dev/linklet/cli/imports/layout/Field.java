package dev.linklet.cli.imports.layout;

import dev.linklet.cli.sheet.Sheet;
import dev.linklet.platform.text.Values;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a column can mean. A header that spells a field's name is read as that field, so a new field
 * of a link needs only its line here. Other products' headers are in {@link Layout}.
 */
public enum Field {
  // The order of these, up to TAGS, is part of each row's idempotency key.
  URL("url", CellType.URL, Trait.IN_ROW_KEYS),
  TITLE("title", CellType.TEXT, Trait.IN_ROW_KEYS),
  TYPE("type", CellType.WORD, Trait.IN_ROW_KEYS),
  TTL("ttl", CellType.WORD, Trait.IN_ROW_KEYS),
  PASSWORD("password", CellType.TEXT, Trait.IN_ROW_KEYS),
  STARTS_AT("startsAt", CellType.TIME, Trait.IN_ROW_KEYS),
  EXPIRES_AT("expiresAt", CellType.END, Trait.IN_ROW_KEYS),
  MAX_VISITS("maxVisits", CellType.NUMBER, Trait.IN_ROW_KEYS),
  VISITS("visits", CellType.NUMBER, Trait.IN_ROW_KEYS, Trait.OWN_EXPORT_ONLY),
  CONFIRM("confirm", CellType.FLAG, Trait.IN_ROW_KEYS),
  FORWARD_QUERY("forwardQuery", CellType.FLAG, Trait.IN_ROW_KEYS),
  TAGS("tags", CellType.LIST, Trait.IN_ROW_KEYS),

  CREATED_AT("createdAt", CellType.TIME, Trait.ADMIN_ONLY),
  CLICKS("clicks", CellType.TOTAL, Trait.ADMIN_ONLY),
  OWNER("owner", CellType.TEXT, Trait.ADMIN_ONLY, Trait.OWN_EXPORT_ONLY),
  LOCKED("locked", CellType.FLAG, Trait.ADMIN_ONLY, Trait.OWN_EXPORT_ONLY),
  CAMPAIGN("campaign", CellType.TEXT, Trait.OWN_EXPORT_ONLY),
  EXTERNAL_ID("externalId", CellType.TEXT),
  CODE_LENGTH("codeLength", CellType.NUMBER),
  DISABLED("disabled", CellType.BAN),
  DIRECT("direct", CellType.FLAG),
  EXPIRED_URL("expiredUrl", CellType.URL),
  RULES("rules", CellType.JSON, Trait.OWN_EXPORT_ONLY),

  CARD("card", CellType.JSON, Trait.OWN_EXPORT_ONLY),
  FORWARD_PATH("forwardPath", CellType.FLAG),
  REDIRECT_STATUS("redirectStatus", CellType.NUMBER),

  UTM_SOURCE("utmSource", CellType.WORD, Trait.INDIRECT),
  UTM_MEDIUM("utmMedium", CellType.WORD, Trait.INDIRECT),
  UTM_CAMPAIGN("utmCampaign", CellType.WORD, Trait.INDIRECT),
  UTM_TERM("utmTerm", CellType.WORD, Trait.INDIRECT),
  UTM_CONTENT("utmContent", CellType.WORD, Trait.INDIRECT),
  HAS_CARD("hasCard", CellType.FLAG, Trait.INDIRECT),
  CARD_TITLE("cardTitle", CellType.TEXT, Trait.INDIRECT),
  CARD_DESCRIPTION("cardDescription", CellType.TEXT, Trait.INDIRECT),
  CARD_IMAGE("cardImage", CellType.URL, Trait.INDIRECT),
  IOS("ios", CellType.URL, Trait.INDIRECT),
  ANDROID("android", CellType.URL, Trait.INDIRECT),
  GEO("geo", CellType.JSON, Trait.INDIRECT),
  CODE("code", CellType.TEXT, Trait.INDIRECT),
  SHORT_URL("shortUrl", CellType.URL, Trait.INDIRECT),
  ALIASES("aliases", CellType.URL, Trait.INDIRECT),
  DOMAIN("domain", CellType.WORD, Trait.INDIRECT),
  ENABLED("enabled", CellType.FLAG, Trait.INDIRECT),
  HAS_PASSWORD("hasPassword", CellType.FLAG, Trait.INDIRECT);

  public enum Trait {
    /** The first release hashed it into the idempotency key. No further field may have this. */
    IN_ROW_KEYS,
    /** Other files use its name for something else. */
    OWN_EXPORT_ONLY,
    /** Left out unless the key is an admin's. */
    ADMIN_ONLY,
    /** Other fields are worked out from it, and it is not sent as it is. */
    INDIRECT
  }

  private final String apiName;
  private final CellType type;

  @SuppressWarnings("ImmutableEnumChecker") // Set.of is unmodifiable.
  private final Set<Trait> traits;

  Field(String apiName, CellType type, Trait... traits) {
    this.apiName = apiName;
    this.type = type;
    this.traits = Set.of(traits);
  }

  static Field named(String name) {
    return Stream.of(values())
        .filter(field -> Sheet.plainName(field.apiName).equals(Sheet.plainName(name)))
        .findFirst()
        .orElseThrow(() -> Values.unknown(name, Stream.of(values()).map(Field::apiName).toList()));
  }

  public String apiName() {
    return apiName;
  }

  CellType type() {
    return type;
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }
}
