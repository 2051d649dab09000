package dev.linklet.features.links.create;

import dev.linklet.core.code.Code;
import dev.linklet.core.link.Origin;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.core.option.PasswordHash;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Labels;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A request for a link.
 *
 * @param password the one whose hash {@code options} has, to compare with an earlier link's
 * @param code a custom code, or null for a generated one
 * @param reuse whether an earlier link to the same target will do
 * @param replace whether an earlier link with the external id is to be deleted
 * @param idempotencyKey makes a repeat of this request find the link that it made
 */
public record CreateLink(
    LinkPatch options,
    @Nullable String password,
    @Nullable String domain,
    @Nullable Code code,
    @Nullable Integer codeLength,
    @Nullable String campaign,
    @Nullable String externalId,
    boolean reuse,
    boolean replace,
    @Nullable String idempotencyKey,
    Imported imported) {

  /** What a link brings along from another service or from a backup. */
  public record Imported(
      @Nullable Instant createdAt,
      @Nullable Integer visits,
      @Nullable Integer clicks,
      @Nullable PasswordHash passwordHash) {
    public static final Imported NOTHING = new Imported(null, null, null, null);

    /** The name of a field that is set, if any is. */
    public Optional<String> anyField() {
      return Stream.of(
              createdAt == null ? null : "createdAt",
              visits == null ? null : "visits",
              clicks == null ? null : "clicks",
              passwordHash == null ? null : "passwordHash")
          .filter(Objects::nonNull)
          .findFirst();
    }
  }

  public CreateLink {
    if (code != null && code.isReserved()) {
      throw Refusal.invalid("code", code + " is or begins with a reserved word; choose another");
    }
    if (imported.passwordHash() != null && options.value(LinkPatch.PASSWORD).isPresent()) {
      throw Refusal.invalid("password", "and passwordHash do not go together; send one of them");
    }
    if (code != null && codeLength != null) {
      throw Refusal.invalid(
          "codeLength", "is for generated codes; leave it out, or leave out code");
    }
    Origin.checkCampaignName(campaign);
    externalId = Labels.clean("externalId", externalId, Origin.LONGEST_EXTERNAL_ID);
    if (replace && externalId == null) {
      throw Refusal.invalid("replace", "needs an externalId, which names the link to replace");
    }
    idempotencyKey = Labels.clean("idempotencyKey", idempotencyKey, Origin.LONGEST_IDEMPOTENCY_KEY);
  }

  /** A link with a generated code, or with {@code reuse} an earlier one. */
  public static CreateLink of(LinkPatch options, boolean reuse) {
    return new CreateLink(
        options, null, null, null, null, null, null, reuse, false, null, Imported.NOTHING);
  }

  /** The same request with its domain spelt another way. */
  public CreateLink on(@Nullable String spelling) {
    return new CreateLink(
        options,
        password,
        spelling,
        code,
        codeLength,
        campaign,
        externalId,
        reuse,
        replace,
        idempotencyKey,
        imported);
  }

  /** The same request for a direct link, unless it says otherwise. */
  public CreateLink directByDefault() {
    return new CreateLink(
        options.has(LinkPatch.DIRECT) ? options : options.with(LinkPatch.DIRECT, true),
        password,
        domain,
        code,
        codeLength,
        campaign,
        externalId,
        reuse,
        replace,
        idempotencyKey,
        imported);
  }
}
