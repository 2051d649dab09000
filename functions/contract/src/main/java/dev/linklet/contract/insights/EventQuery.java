package dev.linklet.contract.insights;

import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** The query of a list of events, less its {@link ClickFilter}. */
public record EventQuery(
    @Nullable LocalDate from,
    @Doc("The range has at most 3,660 days.") @Nullable LocalDate to,
    @Doc("An IANA zone. The default is UTC.") @Nullable ZoneId tz,
    @Doc("The default is 1,000.") @Range(min = 1, max = EventQuery.LARGEST_PAGE)
        @Nullable Integer limit,
    @Doc("The next value of the page before.") @Nullable String cursor) {
  public static final int LARGEST_PAGE = 5000;
}
