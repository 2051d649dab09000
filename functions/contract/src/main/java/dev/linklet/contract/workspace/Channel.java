package dev.linklet.contract.workspace;

import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import dev.linklet.core.target.Utm;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Labels;
import dev.linklet.platform.text.Values;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** A place where a team shares links, and the UTM values that tell it from the others. */
public record Channel(
    @Doc("Letters, digits, - and _.") @Range(min = 1, max = Channel.LONGEST_NAME) String name,
    @Range(min = 1, max = Utm.LONGEST_VALUE) String source,
    @Range(min = 1, max = Utm.LONGEST_VALUE) String medium) {
  public static final int LONGEST_NAME = 32;
  public static final int MOST = 20;

  /** As they are stored. */
  public static List<Channel> checked(List<Channel> sent) {
    Values.requireAtMost("channels", sent.size(), MOST);
    var names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (Channel channel : sent) {
      if (!Values.isAscii(channel.name.strip(), LONGEST_NAME, "-_")
          || !names.add(channel.name.strip())) {
        throw Refusal.invalid(
            "channels", "must each have a name of its own, of up to 32 letters, digits, - and _");
      }
    }
    return sent.stream()
        .map(
            channel ->
                new Channel(channel.name.strip(), value(channel.source), value(channel.medium)))
        .toList();
  }

  private static String value(String text) {
    return Optional.ofNullable(Labels.name("channels", text, Utm.LONGEST_VALUE))
        .orElseThrow(() -> Refusal.invalid("channels", "must each have a source and a medium"));
  }
}
