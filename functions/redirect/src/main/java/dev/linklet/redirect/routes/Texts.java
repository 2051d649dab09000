package dev.linklet.redirect.routes;

import dev.linklet.core.visitor.Languages;
import dev.linklet.platform.text.Resources;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/** The words of the visitors' pages in one language, from {@code /pages/LANGUAGE.properties}. */
record Texts(String language, Properties entries) {
  static final List<String> LANGUAGES = List.of("en", "es", "fr", "de", "pt", "ja", "zh");

  private static final Map<String, Texts> LOADED = new ConcurrentHashMap<>();

  static Texts accepting(String acceptLanguage) {
    String language = Languages.choose(acceptLanguage, LANGUAGES).orElse("en");
    return LOADED.computeIfAbsent(language, Texts::load);
  }

  static Texts english() {
    return accepting("en");
  }

  String get(String key) {
    return Objects.requireNonNull(entries.getProperty(key), () -> language + " lacks " + key);
  }

  /** A page's title and text as one line. */
  String summary(String page) {
    return get(page + ".title") + ". " + get(page + ".text");
  }

  /** In UTC, because a page without a script cannot know the visitor's zone. */
  String time(Instant instant) {
    return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.LONG)
        .withLocale(Locale.forLanguageTag(language))
        .format(instant.atZone(ZoneId.of("UTC")));
  }

  private static Texts load(String language) {
    var entries = new Properties();
    try {
      entries.load(new StringReader(Resources.read("/pages/" + language + ".properties")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Texts(language, entries);
  }
}
