package dev.linklet.core.option;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.core.target.Target;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Labels;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a link looks where it is shared.
 *
 * @param image an address, which only previewers fetch
 */
public record Card(@Nullable String title, @Nullable String description, @Nullable String image) {
  public static final int LONGEST_TITLE = 200;
  public static final int LONGEST_DESCRIPTION = 500;
  public static final int LONGEST_IMAGE = 2000;

  private static final Card EMPTY = new Card(null, null, null);
  private static final Pattern WEB_URL = Pattern.compile("(?i)https?://[^/?#@\\\\]+([/?#].*)?");

  /** What a request sends. A null part stays as it is. */
  public record Change(
      @Nullable Edit<String> title,
      @Nullable Edit<String> description,
      @Nullable Edit<String> image) {
    /** Null if nothing is left of the card. */
    @Nullable Card applyTo(@Nullable Card current) {
      Card before = requireNonNullElse(current, EMPTY);
      try {
        var card =
            new Card(
                title == null ? before.title : Labels.name("title", title.value(), LONGEST_TITLE),
                description == null
                    ? before.description
                    : Labels.name("description", description.value(), LONGEST_DESCRIPTION),
                image == null
                    ? before.image
                    : address(Labels.clean("image", image.value(), LONGEST_IMAGE)));
        return card.equals(EMPTY) ? null : card;
      } catch (Refusal refusal) {
        throw refusal.blaming("card", "The card's " + refusal.field());
      }
    }
  }

  private static @Nullable String address(@Nullable String image) {
    if (image != null && !WEB_URL.matcher(image).matches()) {
      throw Refusal.invalid("image", "must be an address that starts with https:// or http://");
    }
    return image == null ? null : Labels.clean("image", Target.encode(image), LONGEST_IMAGE);
  }
}
