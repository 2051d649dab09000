package dev.linklet.cli.campaigns.list;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds ids that are one e-mail address in two letter cases, which would get a link each. */
public final class MailAddresses {
  private static final int MOST_NAMED = 3;

  private final Map<String, String> byLowerCase = new HashMap<>();
  private final Set<String> twins = new LinkedHashSet<>();

  void add(String id) {
    if (id.contains("@")) {
      compare(id);
      byLowerCase.putIfAbsent(id.toLowerCase(Locale.ROOT), id);
    }
  }

  /** For an id that is not on the list, but has a link already. */
  public void compare(String id) {
    String listed = byLowerCase.get(id.toLowerCase(Locale.ROOT));
    if (listed != null && !listed.equals(id)) {
      twins.add(Stream.of(listed, id).sorted().collect(joining(" and ")));
    }
  }

  public boolean isEmpty() {
    return byLowerCase.isEmpty();
  }

  public Optional<String> warning() {
    return twins.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "Ids that differ only in letter case get a link each: "
                + twins.stream().limit(MOST_NAMED).collect(joining("; "))
                + (twins.size() > MOST_NAMED
                    ? "; and " + (twins.size() - MOST_NAMED) + " more."
                    : "."));
  }
}
