package dev.linklet.cli.transfer;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.fault.Refusal;
import dev.linklet.text.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a sheet's header means, and how its rows become links. */
final class Columns {
  static final String PERMANENT =
      "This file carries no expiry, so its links are imported as permanent.";

  /**
   * For each field, the headers that name it, best first, in lower case and without punctuation.
   */
  private static final Map<String, List<String>> NAMES =
      Map.ofEntries(
          Map.entry(
              "url",
              List.of(
                  "longurl",
                  "destinationurl",
                  "targeturl",
                  "originalurl",
                  "url",
                  "urls",
                  "destination",
                  "target",
                  "link")),
          Map.entry("code", List.of("code", "shortcode", "keyword", "slug", "customcode")),
          Map.entry("shortUrl", List.of("shorturl", "shortlink", "bitlink")),
          Map.entry("aliases", List.of("customlink", "customlinks")),
          Map.entry("codeLength", List.of("codelength")),
          Map.entry("externalId", List.of("externalid")),
          Map.entry("title", List.of("title")),
          Map.entry("tags", List.of("tags", "tag")),
          Map.entry("createdAt", List.of("createdat", "datecreated", "created", "timestamp")),
          Map.entry("startsAt", List.of("startsat", "validsince")),
          Map.entry("expiresAt", List.of("expiresat", "expires", "expiry", "validuntil")),
          Map.entry("ttl", List.of("ttl")),
          Map.entry("type", List.of("type")),
          Map.entry("maxVisits", List.of("maxvisits")),
          Map.entry("password", List.of("password")),
          Map.entry("hasPassword", List.of("haspassword")),
          Map.entry("confirm", List.of("confirm")),
          Map.entry("forwardQuery", List.of("forwardquery")));

  private final List<String> header;
  private final List<String> names;
  private final Map<String, Integer> positions = new HashMap<>();
  private final Dates dates;

  private Columns(List<String> header, Dates dates) {
    this.header = header;
    this.names = header.stream().map(Sheet::plainName).toList();
    this.dates = dates;
    NAMES.forEach((field, spellings) -> spellings.forEach(spelling -> place(field, spelling)));
    // These words mean something else in other files.
    if (names.contains("destinationurl")) {
      place("shortUrl", "link");
    }
    if (names.contains("target")) {
      place("code", "source");
    }
    if (isOwnExport() || positions.containsKey("externalId")) {
      place("campaign", "campaign");
    }
    if (isOwnExport()) {
      place("visits", "visits");
    }
  }

  /** Empty if no cell names the targets. */
  static Optional<Columns> of(List<String> header, Dates dates) {
    return Optional.of(new Columns(header, dates))
        .filter(columns -> columns.positions.containsKey("url"));
  }

  static Refusal passwordMissing() {
    return Refusal.invalid(
        "password",
        "is not in this file, and the link would be left open; import a JSON Lines export instead");
  }

  private void place(String field, String name) {
    if (names.contains(name)) {
      positions.putIfAbsent(field, names.indexOf(name));
    }
  }

  private boolean isOwnExport() {
    return positions.containsKey("hasPassword");
  }

  int known() {
    return positions.size();
  }

  List<String> notices() {
    var notices = new ArrayList<String>();
    List<String> ignored =
        IntStream.range(0, header.size())
            .filter(i -> !positions.containsValue(i) && !header.get(i).isBlank())
            .mapToObj(header::get)
            .toList();
    if (!ignored.isEmpty()) {
      notices.add("These columns are not imported: " + String.join(", ", ignored) + ".");
    }
    if (names.contains("campaign") && !positions.containsKey("campaign")) {
      notices.add(
          "To put the links into the campaigns that the file names, add an externalId column.");
    }
    if (Stream.of("type", "expiresAt", "ttl").noneMatch(positions::containsKey)) {
      notices.add(PERMANENT);
    }
    return notices;
  }

  List<ObjectNode> links(SheetRow row) {
    row.requireWithin(header);
    Function<String, Optional<String>> cell =
        field ->
            Optional.ofNullable(positions.get(field))
                .map(row::cell)
                .filter(text -> !text.isEmpty());
    ObjectNode link = options(cell);
    List<String> codes = codes(cell);
    if (codes.isEmpty()) {
      cell.apply("codeLength").ifPresent(text -> link.put("codeLength", whole("codeLength", text)));
      return List.of(link);
    }
    List<ObjectNode> links = codes.stream().map(code -> link.deepCopy().put("code", code)).toList();
    // An external id names one link, so the row's further codes go without it.
    links.stream().skip(1).forEach(alias -> alias.remove("externalId"));
    return links;
  }

  private ObjectNode options(Function<String, Optional<String>> cell) {
    if (cell.apply("hasPassword").filter(text -> flag("hasPassword", text)).isPresent()) {
      throw passwordMissing();
    }
    ObjectNode link = JsonNodeFactory.instance.objectNode();
    for (String field :
        List.of("url", "title", "type", "ttl", "password", "campaign", "externalId")) {
      cell.apply(field).ifPresent(text -> link.put(field, text));
    }

    for (String field : List.of("createdAt", "startsAt", "expiresAt")) {
      cell.apply(field).ifPresent(text -> link.put(field, dates.read(field, text).toString()));
    }
    for (String field : List.of("maxVisits", "visits")) {
      cell.apply(field).ifPresent(text -> link.put(field, whole(field, text)));
    }
    for (String field : List.of("confirm", "forwardQuery")) {
      cell.apply(field).ifPresent(text -> link.put(field, flag(field, text)));
    }
    cell.apply("tags")
        .ifPresent(
            text ->
                link.set(
                    "tags",
                    ApiJson.tree(
                        Values.list(isOwnExport() ? text : text.replaceAll("[|;]", ",")))));
    if (Stream.of("type", "expiresAt", "ttl").noneMatch(link::has)) {
      link.put("type", "permanent");
    }
    return link;
  }

  /**
   * Bitly gives a link a generated code and any number of custom ones, and all of them are in use.
   */
  private static List<String> codes(Function<String, Optional<String>> cell) {
    Optional<String> main = cell.apply("code").or(() -> cell.apply("shortUrl"));
    Stream<String> aliases =
        cell.apply("aliases").stream().flatMap(text -> Stream.of(text.split("[,;|\\s]+")));
    return Stream.concat(main.stream(), aliases)
        .map(
            text ->
                text.replaceFirst("^(\\w+://[^/]+|[^/]+[.:][^/]+)/", "").replaceAll("^/+|/+$", ""))
        .distinct()
        .toList();
  }

  /**
   * A point or comma before three digits is refused: 1.000 is one in some countries and a thousand
   * in others.
   */
  private static int whole(String field, String text) {
    try {
      if (!text.matches(".*[.,]\\d{3}")) {
        return new BigDecimal(text.replaceAll("\\h", "").replace(',', '.')).intValueExact();
      }
    } catch (NumberFormatException | ArithmeticException e) {
      // Refused below, like any other spelling.
    }
    throw Refusal.invalid(
        field,
        "\"" + Values.cut(text, 60) + "\" must be a whole number in plain digits, such as 1200");
  }

  private static boolean flag(String field, String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "yes", "y", "1" -> true;
      case "no", "n", "0" -> false;
      default -> Values.bool(field, text);
    };
  }
}
