package dev.linklet.contract.insights;

import static java.util.Objects.requireNonNull;

import dev.linklet.core.rule.Rules;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that clicks can be filtered and grouped by. The API, the command line and the console follow
 * this list.
 */
public enum Dimension {
  LINK("link", Source.LINK),
  CAMPAIGN("campaign", Source.LINK),
  TAG("tag", Source.LINK),
  DOMAIN("domain", Source.LINK),
  OWNER("owner", Source.LINK),
  REFERRER("referrer", new InStats("referrers", "direct")),
  COUNTRY("country", new InStats("countries", "unknown")),
  DEVICE("device", new InStats("devices", "unknown")),
  BROWSER("browser", new InStats("browsers", "unknown")),
  SYSTEM("system", new InStats("systems", "unknown")),
  RULE("rule", new InStats("rules", Rules.DEFAULT_NAME)),
  TARGET_HOST("targetHost", Source.TARGET),
  UTM_SOURCE("utmSource", Source.TARGET),
  UTM_MEDIUM("utmMedium", Source.TARGET),
  UTM_CAMPAIGN("utmCampaign", Source.TARGET),
  UTM_TERM("utmTerm", Source.TARGET),
  UTM_CONTENT("utmContent", Source.TARGET),
  TRIGGER("trigger", Source.VISIT);

  /** Where a click's value comes from. */
  public enum Source {
    /** The link, as it is now. */
    LINK,
    VISIT,
    /** The target that the click got. */
    TARGET
  }

  /**
   * How {@code /stats} spells a breakdown, as the tallies of releases 1.0 and 2.0 do.
   *
   * @param none the name of the clicks that have no value
   */
  public record InStats(String breakdown, String none) {}

  /** For the OpenAPI document. */
  public static final class Fields implements Supplier<List<String>> {
    @Override
    public List<String> get() {
      return fields();
    }
  }

  private final String field;
  private final Source source;

  @SuppressWarnings("ImmutableEnumChecker") // A record of two texts.
  private final @Nullable InStats inStats;

  Dimension(String field, Source source) {
    this.field = field;
    this.source = source;
    this.inStats = null;
  }

  Dimension(String field, InStats inStats) {
    this.field = field;
    this.source = Source.VISIT;
    this.inStats = inStats;
  }

  public static List<String> fields() {
    return Stream.of(values()).map(Dimension::field).toList();
  }

  /** Those that {@code /stats} breaks clicks down by. */
  public static List<Dimension> ofStats() {
    return Stream.of(values()).filter(dimension -> dimension.inStats != null).toList();
  }

  /** {@code parameter} is what a refusal blames. */
  public static Dimension named(String parameter, String field) {
    return Stream.of(values())
        .filter(dimension -> dimension.field.equalsIgnoreCase(field))
        .findAny()
        .orElseThrow(
            () ->
                Refusal.invalid(
                    parameter,
                    "has "
                        + Values.cut(field, 64)
                        + ", which is no dimension; they are "
                        + String.join(", ", fields())));
  }

  /** Its name in the API. */
  public String field() {
    return field;
  }

  /** Its name in SQL. */
  public String column() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Source source() {
    return source;
  }

  /** Only for those of {@link #ofStats}. */
  public InStats inStats() {
    return requireNonNull(inStats);
  }
}
