package dev.linklet.contract.report;

import dev.linklet.core.code.LinkAddress;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What happened on one day, with the most clicked first.
 *
 * @param links those that were made or clicked that day
 * @param omittedLinks how many more there are than {@code links} has room for; the totals include
 *     them
 */
public record DailyReport(
    LocalDate date,
    long created,
    long clicks,
    List<LinkRow> links,
    List<DomainRow> domains,
    int omittedLinks) {
  /**
   * The address, as in {@link ClickKey}, and the target are null where they are not known or not to
   * be shown.
   */
  public record LinkRow(UUID id, @Nullable String address, @Nullable String url, long clicks) {
    /** Null also for the default domain. */
    public @Nullable String domain() {
      return knownAddress().map(LinkAddress::domain).orElse(null);
    }

    /** Empty where the address is hidden, or an id stands in for it. */
    public Optional<LinkAddress> knownAddress() {
      return Optional.ofNullable(address)
          .filter(key -> !key.equals(id.toString()))
          .flatMap(LinkAddress::parseKey);
    }

    public @Nullable String code() {
      return address == null ? null : address.split("#", 2)[0];
    }
  }

  /** {@code links} counts the report's links that led to the domain. */
  public record DomainRow(String domain, long links, long clicks) {
    /** The most clicked in order, then the rest as one. */
    public static List<DomainRow> top(Collection<DomainRow> rows, int most) {
      List<DomainRow> sorted =
          rows.stream()
              .sorted(
                  Comparator.comparing(DomainRow::clicks)
                      .reversed()
                      .thenComparing(DomainRow::domain))
              .toList();
      return Stream.concat(
              sorted.stream().limit(most),
              sorted.stream()
                  .skip(most)
                  .map(row -> row.plus(new DomainRow(Breakdown.OTHER, 0, 0)))
                  .reduce(DomainRow::plus)
                  .stream())
          .toList();
    }

    /** Under the other's name. */
    DomainRow plus(DomainRow other) {
      return new DomainRow(other.domain, links + other.links, clicks + other.clicks);
    }
  }
}
