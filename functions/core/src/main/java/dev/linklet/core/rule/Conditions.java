package dev.linklet.core.rule;

import dev.linklet.core.visitor.Device;
import dev.linklet.core.visitor.Languages;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What must all hold for a rule to be met. An empty list, like a null, asks nothing.
 *
 * @param until the first moment at which it holds no longer
 */
public record Conditions(
    List<Device> devices,
    List<String> countries,
    List<String> languages,
    @Nullable Integer percent,
    @Nullable Instant from,
    @Nullable Instant until) {
  private static final int LONGEST_LIST = 250;
  private static final Pattern LANGUAGE = Pattern.compile("[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,3}");
  private static final Set<String> COUNTRIES = Set.of(Locale.getISOCountries());

  /** CloudFront has a code for Kosovo, though ISO has none. */
  private static final String KOSOVO = "XK";

  /** Checks what a request sent. */
  public static Conditions of(
      List<Device> devices,
      List<String> countries,
      List<String> languages,
      @Nullable Integer percent,
      @Nullable Instant from,
      @Nullable Instant until) {
    if (devices.isEmpty()
        && countries.isEmpty()
        && languages.isEmpty()
        && percent == null
        && from == null
        && until == null) {
      throw Refusal.invalid(
          "rules", "must each have a device, a country, a language, a time or a percent");
    }
    if (from != null && until != null && !from.isBefore(until)) {
      throw Refusal.invalid("rules", "has a rule whose from does not come before its until");
    }
    if (Math.max(countries.size(), languages.size()) > LONGEST_LIST) {
      throw Refusal.invalid("rules", "can list " + LONGEST_LIST + " countries or languages each");
    }
    return new Conditions(
        devices.stream().distinct().toList(),
        countries.stream().map(Conditions::country).distinct().toList(),
        languages.stream().map(Conditions::language).distinct().toList(),
        percent,
        from,
        until);
  }

  /** Whether all holds for the visitor but the percent. */
  boolean suit(Audience visitor) {
    return suitsDevice(visitor.devices())
        && suitsCountry(visitor.country())
        && suitsLanguage(visitor.language())
        && suitsTime(visitor.now());
  }

  boolean suitsTime(Instant now) {
    return (from == null || !now.isBefore(from)) && (until == null || now.isBefore(until));
  }

  boolean suitsDevice(Set<Device> names) {
    return devices.isEmpty() || !Collections.disjoint(names, devices);
  }

  boolean suitsCountry(@Nullable String country) {
    return countries.isEmpty() || (country != null && countries.contains(country));
  }

  /** {@code pt} covers {@code pt-BR}, but not the other way round. */
  boolean suitsLanguage(String tag) {
    return languages.isEmpty()
        || Languages.spellings(tag).stream()
            .anyMatch(
                spelling ->
                    languages.stream().anyMatch(language -> Languages.covers(language, spelling)));
  }

  private static String country(String sent) {
    String code = sent.strip().toUpperCase(Locale.ROOT);
    if (!COUNTRIES.contains(code) && !code.equals(KOSOVO)) {
      throw Refusal.invalid(
          "rules",
          "has the country \"" + Values.cut(sent, 40) + "\"; use ISO codes such as DE or GB");
    }
    return code;
  }

  private static String language(String sent) {
    if (!LANGUAGE.matcher(sent.strip()).matches()) {
      throw Refusal.invalid(
          "rules",
          "has the language \"" + Values.cut(sent, 40) + "\"; use tags such as de or pt-BR");
    }
    return sent.strip();
  }
}
