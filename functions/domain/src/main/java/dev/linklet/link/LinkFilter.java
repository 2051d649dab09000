package dev.linklet.link;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.target.Target;
import dev.linklet.text.Labels;
import java.time.Instant;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which links a list shows. A null part admits all. {@code tag} and each word of {@code text} match
 * in any case.
 */
public record LinkFilter(
    @Nullable String text, @Nullable String tag, @Nullable LinkType type, @Nullable Status status) {
  public LinkFilter {
    text = Labels.clean("q", text, Target.MAX_LENGTH);
    tag = Labels.clean("tag", tag, Tags.LONGEST);
  }

  public LinkFilter withoutText() {
    return new LinkFilter(null, tag, type, status);
  }

  public boolean admits(Link link, Instant now) {
    LinkOptions options = link.options();
    return (type == null || type == options.type())
        && (status == null || status == link.status(now))
        && (tag == null || options.tags().stream().anyMatch(tag::equalsIgnoreCase))
        && (text == null
            || Stream.of(text.split("(?U)\\s+")).allMatch(word -> mentions(link, word)));
  }

  /** People search for a target as they typed it, which is not always how it is stored. */
  private static boolean mentions(Link link, String text) {
    String target = link.options().target().text();
    return contains(link.address().code().text(), text)
        || contains(requireNonNullElse(link.options().title(), ""), text)
        || contains(target, text)
        || contains(target, Target.encode(text))
        || contains(target, Target.encode(text.toLowerCase(Locale.ROOT)));
  }

  private static boolean contains(String whole, String part) {
    return whole.toLowerCase(Locale.ROOT).contains(part.toLowerCase(Locale.ROOT));
  }
}
