package dev.linklet.core.option;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Labels;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules of a link's tags. */
public final class Tags {
  public static final int MOST = 20;
  public static final int LONGEST = 64;

  private Tags() {}

  /** Trimmed, with blank and repeated ones left out. */
  public static List<String> clean(List<String> sent) {
    if (sent.isEmpty()) {
      return List.of();
    }
    var seen = new HashSet<String>();
    List<String> tags =
        sent.stream()
            .flatMap(tag -> Stream.ofNullable(Labels.clean("tags", tag, LONGEST)))
            .filter(tag -> seen.add(Labels.composed(tag)))
            .toList();
    if (tags.size() > MOST) {
      throw Refusal.invalid("tags", "has more than " + MOST + " entries");
    }
    if (tags.stream().anyMatch(tag -> tag.contains(","))) {
      throw Refusal.invalid("tags", "cannot contain commas, which separate tags in forms and CSV");
    }
    return tags;
  }

  /** The same for tags that differ only in case or in their Unicode form. */
  public static String folded(String tag) {
    return Labels.composed(Labels.composed(tag).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT));
  }

  /** Whether Unicode has no other way to write it. */
  public static boolean hasOneForm(String tag) {
    return tag.chars().allMatch(c -> c < 0x80);
  }

  /** Those that are there already, in any spelling, are not added again. */
  public static List<String> changed(List<String> tags, List<String> added, List<String> removed) {
    var result = new ArrayList<>(tags);
    result.removeIf(tag -> find(removed, tag).isPresent());
    added.stream().filter(tag -> find(result, tag).isEmpty()).forEachOrdered(result::add);
    return result;
  }

  /** The spelling that {@code tags} has for the tag, if it has it. */
  public static Optional<String> find(List<String> tags, String tag) {
    return tags.stream().filter(each -> folded(each).equals(folded(tag))).findFirst();
  }
}
