package dev.linklet.core.rule;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.linklet.core.visitor.Device;
import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Holds a link's percents to 100 for each visitor. Rules that no one visitor meets together each
 * have their own hundred.
 */
final class Percents {
  /** Every set of names that a visitor's device can have. */
  private static final List<Set<Device>> DEVICES =
      List.of(
          Set.of(),
          Set.of(Device.DESKTOP),
          Set.of(Device.MOBILE),
          Set.of(Device.MOBILE, Device.IOS),
          Set.of(Device.MOBILE, Device.ANDROID));

  private Percents() {}

  /** The most that the percents add up to for any one visitor. */
  static int largestSum(List<Rule> rules) {
    List<Conditions> shares =
        rules.stream().map(Rule::conditions).filter(when -> when.percent() != null).toList();
    // Visitors differ only in which rules they suit, and there are far fewer such sets than
    // visitors.
    Set<Integer> devices = suited(shares, DEVICES.stream(), Conditions::suitsDevice);
    Set<Integer> countries =
        suited(shares, named(shares, Conditions::countries), Conditions::suitsCountry);
    Set<Integer> languages =
        suited(shares, named(shares, Conditions::languages), Conditions::suitsLanguage);
    Set<Integer> times =
        suited(
            shares,
            Stream.concat(
                Stream.of(Instant.MIN),
                shares.stream().flatMap(when -> Stream.ofNullable(when.from()))),
            Conditions::suitsTime);
    return devices.stream()
        .flatMap(device -> times.stream().map(time -> device & time))
        .distinct()
        .flatMap(device -> countries.stream().map(country -> device & country))
        .distinct()
        .flatMap(both -> languages.stream().map(language -> both & language))
        .distinct()
        .mapToInt(
            bits ->
                BitSet.valueOf(new long[] {bits}).stream()
                    .map(i -> requireNonNull(shares.get(i).percent()))
                    .sum())
        .max()
        .orElseThrow();
  }

  /** All that the rules name, and one that none does. */
  private static Stream<String> named(
      List<Conditions> shares, Function<Conditions, List<String>> names) {
    return Stream.concat(Stream.of(""), shares.stream().flatMap(when -> names.apply(when).stream()))
        .distinct();
  }

  /** For each value, the rules that it suits, as bits. */
  private static <T> Set<Integer> suited(
      List<Conditions> shares, Stream<T> values, BiPredicate<Conditions, T> suits) {
    return values
        .map(
            value ->
                IntStream.range(0, shares.size())
                    .filter(i -> suits.test(shares.get(i), value))
                    .map(i -> 1 << i)
                    .sum())
        .collect(toSet());
  }
}
