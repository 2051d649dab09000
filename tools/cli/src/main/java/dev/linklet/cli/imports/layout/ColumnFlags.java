package dev.linklet.cli.imports.layout;

import dev.linklet.cli.sheet.Dates;
import dev.linklet.platform.text.Values;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how to read a sheet. */
public final class ColumnFlags {
  @Option(
      names = "--column",
      paramLabel = "FIELD=HEADER",
      description = "Read a field from this column, as in code=Alias. May be repeated.")
  Map<String, String> columns = new LinkedHashMap<>();

  @Option(
      names = "--ignore",
      paramLabel = "HEADER",
      description = "Leave this column unread. May be repeated.")
  List<String> ignored = new ArrayList<>();

  @Option(names = "--ignore-unknown", description = "Leave every column that is not known unread.")
  boolean ignoresUnknown;

  @Option(
      names = "--tz",
      paramLabel = "ZONE",
      description = "The IANA zone of dates and times that name none. Default: UTC.")
  String zone = "UTC";

  @Option(
      names = "--date-order",
      paramLabel = "ORDER",
      description = "dmy or mdy: how to read 01/02/2030, if the file's other dates do not show it.")
  @Nullable String dateOrder;

  public ColumnChoices toChoices() {
    var headers = new EnumMap<Field, String>(Field.class);
    columns.forEach((field, header) -> headers.put(Field.named(field), header));
    return new ColumnChoices(
        new Dates(
            dateOrder == null ? null : Values.choice("--date-order", dateOrder, Dates.Order.class),
            Values.zone("--tz", zone)),
        headers,
        ignored,
        ignoresUnknown);
  }
}
