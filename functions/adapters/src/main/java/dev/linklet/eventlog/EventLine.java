package dev.linklet.eventlog;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.linklet.code.LinkAddress;
import dev.linklet.event.LinkEvent;
import dev.linklet.json.Json;
import dev.linklet.text.Seal;
import dev.linklet.text.Values;
import java.io.IOException;
import java.util.Objects;

/**
 * Writes a link event as one log line. Old logs stay readable, so members may be added but never
 * changed.
 */
public final class EventLine {
  /** The member that marks our lines among others and gives their format version. */
  public static final String MARK = "linklet";

  public static final int VERSION = 1;

  private EventLine() {}

  public static String write(LinkEvent event, Seal seal) {
    return Json.write(
        json -> {
          json.writeNumberField(MARK, VERSION);
          json.writeStringField("event", kind(event));
          json.writeNumberField("time", event.at().toEpochMilli());
          writeLink(json, event.link(), seal);
          if (event instanceof LinkEvent.Visited visit) {
            writeVisit(json, visit);
          } else if (event instanceof LinkEvent.Changed change) {
            json.writeNumberField("revision", change.revision());
            json.writeBooleanField("lifeChanged", change.lifeChanged());
            if (change.groups() != null) {
              json.writeStringField("groups", seal.close(change.groups().toString()));
            }
          } else if (event instanceof LinkEvent.WebhookTested test) {
            json.writeStringField("webhook", test.subscriptionId());
          }
        });
  }

  private static String kind(LinkEvent event) {
    if (event instanceof LinkEvent.Changed change) {
      return Values.spelling(change.kind());
    }
    if (event instanceof LinkEvent.Unsettled) {
      return "unsettled";
    }
    if (event instanceof LinkEvent.WebhookTested) {
      return "webhook-test";
    }
    return event instanceof LinkEvent.Visited ? "visit" : "create";
  }

  private static void writeLink(JsonGenerator json, LinkEvent.Subject link, Seal seal)
      throws IOException {
    json.writeStringField("id", link.id().toString());
    LinkAddress address = requireNonNull(link.address());
    if (link.sealed()) {
      json.writeStringField("sealed", seal.close(address.key()));
    } else {
      json.writeStringField("code", address.code().text());
      Json.writePresent(json, "domain", address.domain());
    }
    Json.writePresent(json, "member", Objects.toString(link.member(), null));
    Json.writePresent(json, "url", link.url());
    if (link.expiresAt() != null) {
      json.writeNumberField("expires", link.expiresAt().toEpochMilli());
    }
  }

  private static void writeVisit(JsonGenerator json, LinkEvent.Visited visit) throws IOException {
    LinkEvent.Source source = visit.source();
    json.writeStringField("writer", visit.serial().writer());
    json.writeNumberField("n", visit.serial().number());
    Json.writePresent(json, "rule", visit.rule());
    Json.writePresent(json, "referrer", source.referrer());
    Json.writePresent(json, "agent", source.agent());
    Json.writePresent(json, "country", source.country());
    if (visit.last()) {
      json.writeBooleanField("last", true);
    }
    if (source.continued()) {
      json.writeBooleanField("continued", true);
    }
    if (source.prefetch()) {
      json.writeBooleanField("prefetch", true);
    }
  }
}
