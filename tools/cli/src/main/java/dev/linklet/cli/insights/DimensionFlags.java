package dev.linklet.cli.insights;

import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.links.arguments.LinkArgument;
import dev.linklet.contract.insights.ClickFilter;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** An option for each dimension, such as {@code --utm-source}. */
final class DimensionFlags {
  private final Map<Dimension, OptionSpec> options = new EnumMap<>(Dimension.class);

  @Spec
  void addOptions(CommandSpec spec) {
    for (Dimension dimension : Dimension.values()) {
      OptionSpec option =
          OptionSpec.builder("--" + Values.spelling(dimension))
              .type(List.class)
              .auxiliaryTypes(String.class)
              .paramLabel(dimension == Dimension.LINK ? "CODE" : "VALUE")
              .description(
                  dimension == Dimension.LINK
                      ? "Only this link's clicks. Takes a code, a short URL or an id."
                      : "Only the clicks with this " + dimension.field() + ".")
              .build();
      options.put(dimension, option);
      spec.addOption(option);
    }
    spec.usageMessage()
        .footer(
            "",
            "A repeated filter means any of its values, and "
                + ClickFilter.NONE
                + " stands for having no value.");
  }

  ClickFilter toFilter(Api api) throws IOException {
    var values = new EnumMap<Dimension, List<String>>(Dimension.class);
    options.forEach(
        (dimension, option) -> {
          if (!option.originalStringValues().isEmpty()) {
            values.put(dimension, option.originalStringValues());
          }
        });
    var ids = new ArrayList<String>();
    for (String link : values.getOrDefault(Dimension.LINK, List.of())) {
      ids.add(idOf(link, api));
    }
    values.computeIfPresent(Dimension.LINK, (_dimension, _named) -> ids);
    return new ClickFilter(values);
  }

  private static String idOf(String link, Api api) throws IOException {
    return Values.isId(link) || link.equals(ClickFilter.NONE)
        ? link
        : api.get(new LinkArgument(api).read(link, null).path("", new Query()), LinkResponse.class)
            .id()
            .toString();
  }
}
