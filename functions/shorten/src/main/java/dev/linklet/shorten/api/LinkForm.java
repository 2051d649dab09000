package dev.linklet.shorten.api;

import dev.linklet.access.Caller;
import dev.linklet.code.Code;
import dev.linklet.fault.Refusal;
import dev.linklet.json.Fields;
import dev.linklet.link.LinkOptions;
import dev.linklet.link.LinkPatch;
import dev.linklet.link.LinkPatch.Edit;
import dev.linklet.link.LinkType;
import dev.linklet.link.PasswordHash;
import dev.linklet.settings.Settings;
import dev.linklet.shorten.links.CreateLink;
import dev.linklet.shorten.targets.TargetRules;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the fields of a create or an edit. */
public record LinkForm(TargetRules targets, Settings settings) {
  private static final List<String> EDITABLE =
      List.of(
          "url",
          "type",
          "ttl",
          "expiresAt",
          "confirm",
          "maxVisits",
          "startsAt",
          "password",
          "title",
          "tags",
          "forwardQuery");

  /** What only a move from another service needs. */
  private static final List<String> IMPORT_ONLY =
      List.of("createdAt", "visits", "passwordHash", "owner");

  private static final List<String> CREATABLE =
      Stream.of(EDITABLE, List.of("code", "reuse", "idempotencyKey"), IMPORT_ONLY)
          .flatMap(List::stream)
          .toList();
  private static final int MOST_VISITS = 1_000_000_000;
  private static final int MOST_TAGS = 20;

  CreateLink draft(Fields fields, Route.Call call) {
    return draft(fields, call, settings.defaultTtl());
  }

  CreateLink draft(Fields fields, Route.Call call, Duration defaultTtl) {
    fields.only(CREATABLE);
    Caller caller = call.caller();
    for (String name : IMPORT_ONLY) {
      if (fields.has(name) && !caller.isAdmin()) {
        throw Refusal.of(Refusal.Reason.FORBIDDEN, name, "can be set only with an admin key");
      }
    }
    Optional<Instant> createdAt = fields.time("createdAt");
    if (createdAt.filter(call.now().plusSeconds(60)::isBefore).isPresent()) {
      throw Refusal.invalid("createdAt", "is in the future");
    }
    // An imported link may have expired already, as long as it would still be kept.
    Instant earliestExpiry =
        createdAt.isPresent() ? call.now().minus(settings.retention()) : call.now();
    LinkOptions options =
        change(fields, call.now(), earliestExpiry).newOptions(call.now(), defaultTtl);
    return new CreateLink(
        options,
        fields.text("code").map(Code::new).orElse(null),
        fields.has("owner") ? label(fields, "owner", 64).orElse(null) : caller.keyId(),
        createdAt.orElse(call.now()),
        fields.integer("visits", 0, MOST_VISITS).orElse(0),
        repeat(fields, options, caller));
  }

  LinkPatch edit(Fields fields, Instant now) {
    return change(fields.only(EDITABLE), now, now);
  }

  private LinkPatch change(Fields fields, Instant now, Instant earliestExpiry) {
    return new LinkPatch(
        edit(fields, "url", name -> fields.text(name).map(targets::admit)),
        edit(fields, "type", name -> fields.choice(name, LinkType.class)),
        edit(fields, "startsAt", fields::time),
        expiry(fields, now, earliestExpiry),
        edit(fields, "maxVisits", name -> fields.integer(name, 1, MOST_VISITS)),
        password(fields),
        edit(fields, "confirm", fields::bool),
        edit(fields, "forwardQuery", fields::bool),
        edit(fields, "title", name -> label(fields, name, 512)),
        edit(fields, "tags", name -> fields.texts(name).map(LinkForm::tags)));
  }

  private static <T> Edit<T> edit(
      Fields fields, String name, Function<String, Optional<T>> reader) {
    return new Edit<>(fields.has(name), reader.apply(name));
  }

  private static Edit<Instant> expiry(Fields fields, Instant now, Instant earliest) {
    Optional<Duration> ttl = fields.duration("ttl");
    Optional<Instant> expiresAt = fields.time("expiresAt");
    if (ttl.isPresent() && expiresAt.isPresent()) {
      throw Refusal.invalid("ttl", "and expiresAt do not go together; send one of them");
    }
    if (expiresAt.filter(time -> !time.isAfter(earliest)).isPresent()) {
      throw Refusal.invalid("expiresAt", "is in the past; send a time after " + earliest);
    }
    return new Edit<>(
        fields.has("ttl") || fields.has("expiresAt"), expiresAt.or(() -> ttl.map(now::plus)));
  }

  private static Edit<PasswordHash> password(Fields fields) {
    Optional<String> password = fields.text("password");
    Optional<PasswordHash> imported = fields.text("passwordHash").map(PasswordHash::new);
    if (password.isPresent() && imported.isPresent()) {
      throw Refusal.invalid("password", "and passwordHash do not go together; send one of them");
    }
    if (password.filter(text -> text.isEmpty() || text.length() > 256).isPresent()) {
      throw Refusal.invalid("password", "must be 1 to 256 characters long");
    }
    return new Edit<>(
        fields.has("password") || imported.isPresent(),
        imported.or(() -> password.map(PasswordHash::of)));
  }

  private static CreateLink.@Nullable Repeat repeat(
      Fields fields, LinkOptions options, Caller caller) {
    boolean reuse = fields.bool("reuse").orElse(false);
    Optional<String> key = label(fields, "idempotencyKey", 256);
    if (key.isEmpty()) {
      return reuse ? CreateLink.Repeat.reusing(options) : null;
    }
    if (reuse || caller.keyId() == null) {
      throw Refusal.invalid("idempotencyKey", "needs an API key, and does not go with reuse");
    }
    return CreateLink.Repeat.byKey(caller.keyId(), key.get(), options.target());
  }

  private static List<String> tags(List<String> sent) {
    List<String> tags =
        sent.stream()
            .map(tag -> label("tags", tag, 64))
            .filter(tag -> !tag.isEmpty())
            .distinct()
            .toList();
    if (tags.size() > MOST_TAGS) {
      throw Refusal.invalid("tags", "has more than " + MOST_TAGS + " entries");
    }
    if (tags.stream().anyMatch(tag -> tag.contains(","))) {
      throw Refusal.invalid("tags", "cannot contain commas, which separate tags in forms and CSV");
    }
    return tags;
  }

  /** Trimmed text for people to read; empty if it is blank. */
  static Optional<String> label(Fields fields, String name, int longest) {
    return fields
        .text(name)
        .map(text -> label(name, text, longest))
        .filter(text -> !text.isEmpty());
  }

  private static String label(String name, String text, int longest) {
    if (text.length() > longest) {
      throw Refusal.invalid(name, "is over the limit of " + longest + " characters");
    }
    if (text.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
      throw Refusal.invalid(name, "is not valid Unicode");
    }
    return text.strip();
  }
}
