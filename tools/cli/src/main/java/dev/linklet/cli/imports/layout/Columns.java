package dev.linklet.cli.imports.layout;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.linklet.cli.sheet.Dates;
import dev.linklet.cli.sheet.Sheet;
import dev.linklet.cli.sheet.SheetRow;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which column of a sheet holds which field. */
public final class Columns {
  public static final String PERMANENT =
      "This file carries no expiry, so its links are imported as permanent.";

  private final List<String> header;
  private final List<String> names;
  private final List<Layout> layouts;
  private final ColumnChoices choices;
  private final boolean isOwnExport;
  private final Map<Field, Integer> positions = new EnumMap<>(Field.class);

  private Columns(List<String> header, ColumnChoices choices, Predicate<Layout> wanted) {
    this.header = header;
    this.names = header.stream().map(Sheet::plainName).toList();
    this.layouts = Layout.fitting(names).stream().filter(wanted).toList();
    this.choices = choices;
    this.isOwnExport = names.contains("haspassword");
    choices.headers().forEach((field, chosen) -> place(field, Sheet.plainName(chosen)));
    if (isOwnExport) {
      placeByName(field -> field.is(Field.Trait.OWN_EXPORT_ONLY));
    }
    layouts.stream().filter(Layout::inRowKeys).forEach(this::place);
    placeByName(field -> !field.is(Field.Trait.OWN_EXPORT_ONLY));
    layouts.forEach(this::place);
  }

  public static Columns of(List<String> header, ColumnChoices choices) {
    return new Columns(header, choices, _layout -> true);
  }

  /** The same header, with no flag and no later layout, as idempotency keys need it. */
  Columns forRowKeys() {
    return new Columns(header, ColumnChoices.none(dates().forRowKeys()), Layout::inRowKeys);
  }

  public Columns withDates(Dates dates) {
    return of(
        header,
        new ColumnChoices(dates, choices.headers(), choices.ignored(), choices.ignoresUnknown()));
  }

  public static Refusal passwordMissing() {
    return Refusal.invalid(
        "password",
        "is not in this file, and the link would be left open; import a JSON Lines export instead");
  }

  private void placeByName(Predicate<Field> wanted) {
    Stream.of(Field.values())
        .filter(wanted)
        .forEach(field -> place(field, Sheet.plainName(field.apiName())));
  }

  private void place(Layout layout) {
    layout
        .columns()
        .forEach((field, spellings) -> spellings.forEach(name -> place(Field.named(field), name)));
  }

  private void place(Field field, String name) {
    int column = names.indexOf(name);
    if (column >= 0 && !positions.containsValue(column) && !choices.ignores(name)) {
      positions.putIfAbsent(field, column);
    }
  }

  boolean isFromAnotherShortener() {
    return !isOwnExport && layouts.stream().anyMatch(Layout::isShortener);
  }

  public boolean has(Field field) {
    return positions.containsKey(field);
  }

  public int known() {
    return positions.size();
  }

  List<String> header() {
    return header;
  }

  Dates dates() {
    return choices.dates();
  }

  /** Empty if the sheet lacks the field, or this row has no value for it. */
  Optional<String> text(Field field, SheetRow row) {
    boolean writesNull = layouts.stream().anyMatch(Layout::writesNull);
    return Optional.ofNullable(positions.get(field))
        .map(row::cell)
        .filter(text -> !field.type().meansNone(text) && !(writesNull && CellType.isNull(text)));
  }

  /** A missing node where there is no value. */
  JsonNode value(Field field, SheetRow row) {
    return text(field, row)
        // Linklet's own tags may hold the characters that separate other products' tags.
        .map(text -> field == Field.TAGS && !isOwnExport ? text.replaceAll("[|;]", ",") : text)
        .map(text -> field.type().read(field.apiName(), text, dates()))
        .orElse(MissingNode.getInstance());
  }

  /** The unread columns that neither the user nor a layout has vouched for. */
  Set<Integer> unknown() {
    return unread()
        .filter(i -> !choices.ignores(names.get(i)))
        .filter(i -> layouts.stream().noneMatch(layout -> layout.harmless().contains(names.get(i))))
        .collect(toSet());
  }

  private Stream<Integer> unread() {
    return IntStream.range(0, header.size()).boxed().filter(i -> !positions.containsValue(i));
  }

  public List<String> notices() {
    var notices = new ArrayList<String>();
    List<String> unread = unread().map(header::get).filter(name -> !name.isBlank()).toList();
    if (!unread.isEmpty()) {
      notices.add(
          "These columns are not imported: " + Values.cut(String.join(", ", unread), 1000) + ".");
    }
    if (names.contains("campaign") && !has(Field.CAMPAIGN)) {
      notices.add(
          "To put the links into the campaigns that the file names, pass --column"
              + " campaign=campaign.");
    }
    if (Stream.of(Field.TYPE, Field.EXPIRES_AT, Field.TTL).noneMatch(this::has)) {
      notices.add(PERMANENT);
    }
    return notices;
  }
}
