package dev.linklet.contract.files;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.linklet.platform.fault.Refusal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Rows on their way from the clicks function to the insights function. Any of them may have arrived
 * before.
 */
public record Arrivals(List<ClickRow> clicks, List<TargetRow> targets, List<LinkNote> notes) {
  /** Messages outlive a deploy, so their text begins with its version. */
  private static final String VERSION = "1 ";

  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .addModule(new JavaTimeModule())
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  public static Arrivals of(List<Arrivals> parts) {
    return new Arrivals(
        parts.stream().flatMap(part -> part.clicks.stream()).toList(),
        parts.stream().flatMap(part -> part.targets.stream()).toList(),
        parts.stream().flatMap(part -> part.notes.stream()).toList());
  }

  /** Gzipped JSON in base64, since a queue takes only some characters. */
  public String toText() {
    var bytes = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(bytes)) {
      JSON.writeValue(out, this);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return VERSION + Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  /** Refuses any text but what {@link #toText} gave. */
  public static Arrivals fromText(String text) {
    if (!text.startsWith(VERSION)) {
      throw Refusal.invalid("The message", "is in a format that this release does not know");
    }
    try (var in =
        new GZIPInputStream(
            new ByteArrayInputStream(
                Base64.getDecoder().decode(text.substring(VERSION.length()))))) {
      return JSON.readValue(in, Arrivals.class);
    } catch (IOException | IllegalArgumentException e) {
      throw Refusal.invalid("The message", "is broken: " + e.getMessage());
    }
  }
}
