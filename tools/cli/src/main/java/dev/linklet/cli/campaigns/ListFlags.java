package dev.linklet.cli.campaigns;

import dev.linklet.cli.campaigns.list.Survey;
import dev.linklet.contract.campaign.Recipe;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where a list has its header and its ids. */
final class ListFlags {
  @Option(
      names = "--id",
      paramLabel = "COLUMN",
      description =
          "The column that tells recipients apart. Default: the campaign's, or else the row's"
              + " number.")
  @Nullable String idColumn;

  @Option(
      names = "--header-line",
      paramLabel = "N",
      description = "The header's line, if its names do not show it.")
  @Nullable Integer headerLine;

  /** Null stands for row numbers. */
  @Nullable String idColumn(@Nullable Recipe recipe) {
    return idColumn != null || recipe == null ? idColumn : recipe.idColumn();
  }

  /** Row numbers would name other people. */
  static void requireSameRows(Survey survey, Recipe recipe, String campaign) throws IOException {
    if (recipe.idColumn() == null && !survey.beginsAsBefore()) {
      throw new IOException(
          "Nothing was done. The ids of %s are row numbers, and this list does not begin with the %s rows that it was made from, so people would get each other's links. Add new people at the end of that list. Mending or sorting rows needs --id COLUMN, in a new campaign"
              .formatted(campaign, recipe.rows()));
    }
  }
}
