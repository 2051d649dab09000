package dev.linklet.core.visitor;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes a phone's maker and model out of an agent, since they may be any word at all. */
final class DeviceNames {
  /** A model may have brackets of its own, as in "moto g (4)". */
  private static final Pattern COMMENT =
      Pattern.compile("\\([^()]*+(?:\\([^()]*+\\)[^()]*+){0,3}\\)");

  /** Instagram's comment names no system, but gives the screen's density. */
  private static final Pattern PHONE =
      Pattern.compile("\\b(?:android|iphone|ipad|ios|harmonyos|kaios|windows phone|\\d{3}dpi)\\b");

  /** What a crawler adds among a phone's details: a product with its version, or an address. */
  private static final Pattern SIGNATURE =
      Pattern.compile(
          "compatible;.*|(?<=[(;]) ?[\\w-]++/\\d++\\.\\d|https?://|www\\.|\\w@[\\w.-]+");

  /** Facebook's apps use labelled fields, and some others put the maker outside any brackets. */
  private static final Pattern OUTSIDE_COMMENTS =
      Pattern.compile("\\bfb(?:mf|bd|dv)/[^;\\]]*|google[ _-](?:pixel|nexus)|\\bcubot");

  private DeviceNames() {}

  /** The agent must be in lower case. */
  static String removeFrom(String agent) {
    String rest =
        COMMENT.matcher(agent).replaceAll(c -> Matcher.quoteReplacement(withoutDevice(c.group())));
    return OUTSIDE_COMMENTS.matcher(rest).replaceAll("");
  }

  private static String withoutDevice(String comment) {
    if (!PHONE.matcher(comment).find()) {
      return comment;
    }
    return SIGNATURE
        .matcher(comment)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.joining(";", "(", ")"));
  }
}
