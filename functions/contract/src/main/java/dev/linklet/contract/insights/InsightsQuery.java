package dev.linklet.contract.insights;

import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.OneOf;
import dev.linklet.contract.json.Range;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A question about clicks, less its {@link ClickFilter}. */
public record InsightsQuery(
    @Nullable LocalDate from,
    @Nullable LocalDate to,
    @Doc("An IANA zone. The default is UTC.") @Nullable ZoneId tz,
    @Doc(
            "The default is day. The range has at most 14 days by hour, 366 by day, and 3,660 by"
                + " week or month.")
        @Nullable Interval interval,
    @Doc("Adds the totals of as many days before the range.") @Nullable Boolean compare,
    @OneOf(Dimension.Fields.class) @Nullable List<String> groupBy,
    @Doc("Rows of each group. The default is 50.") @Range(min = 1, max = 1000)
        @Nullable Integer limit) {}
