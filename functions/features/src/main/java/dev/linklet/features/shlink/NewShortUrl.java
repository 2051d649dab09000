package dev.linklet.features.shlink;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.linklet.contract.json.Range;
import dev.linklet.core.code.Code;
import dev.linklet.core.code.CodeFormat;
import dev.linklet.features.links.create.CreateLink;
import org.jspecify.annotations.Nullable;

/** The body of Shlink's create. */
record NewShortUrl(
    @JsonUnwrapped ShortUrlEdit fields,
    @Nullable String customSlug,
    @Nullable String domain,
    boolean findIfExists,
    @Range(min = 1, max = Code.MAX_LENGTH) @Nullable Integer shortCodeLength) {
  /**
   * A slug wins over a length, and is found again by its own name. Some clients always send a
   * length and {@code findIfExists}, but a link with a limit is always new and has a long code.
   */
  CreateLink toCommand(boolean reuse, CodeFormat codes) {

    boolean generated = customSlug == null;
    boolean tooShort =
        fields.setsLimit() && shortCodeLength != null && shortCodeLength < codes.secretLength();
    return new CreateLink(
        fields.forCreate(),
        null,
        domain,
        customSlug == null ? null : new Code(customSlug.strip()),
        generated && !tooShort ? shortCodeLength : null,
        null,
        null,
        reuse && generated && !fields.setsLimit(),
        false,
        null,
        CreateLink.Imported.NOTHING);
  }
}
