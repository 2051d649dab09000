package dev.linklet.shorten.shlink;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.linklet.code.Code;
import dev.linklet.contract.json.Range;
import dev.linklet.link.CreateLink;
import org.jspecify.annotations.Nullable;

/** The body of Shlink's create. */
record NewShortUrl(
    @JsonUnwrapped ShortUrlEdit fields,
    @Nullable String customSlug,
    @Nullable String domain,
    boolean findIfExists,
    @Range(min = 1, max = Code.MAX_LENGTH) @Nullable Integer shortCodeLength,
    @Nullable String pathPrefix) {
  /** A slug wins over a length, and is found again by its own name. */
  CreateLink toCommand(boolean reuse) {
    ShlinkFields.refuseIfSent("pathPrefix", pathPrefix);
    boolean generated = customSlug == null;
    return new CreateLink(
        fields.forCreate(),
        domain,
        customSlug == null ? null : new Code(customSlug.strip()),
        generated ? shortCodeLength : null,
        null,
        null,
        reuse && generated,
        null,
        CreateLink.Imported.NOTHING);
  }
}
