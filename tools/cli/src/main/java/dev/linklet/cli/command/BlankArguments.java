package dev.linklet.cli.command;

import dev.linklet.platform.fault.Refusal;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/**
 * Refuses blank values, which are what unset shell variables give. Taken for "not given", one would
 * widen a filter or leave a link open.
 */
final class BlankArguments {
  /** Where blank can mean "none" and no harm follows: a new link's labels, and a search to read. */
  private static final Map<String, Set<String>> ALLOWED =
      Map.of(
          "linklet shorten", Set.of("--title", "--tags", "--code"),
          "linklet campaign create", Set.of("--title", "--tags"),
          "linklet import", Set.of("--tags"),
          "linklet list", Set.of("--search"));

  private static final Pattern BLANK = Pattern.compile("(?U)\\s*");
  private static final Pattern BLANK_LIST = Pattern.compile("(?U)[\\s,]*");

  private BlankArguments() {}

  static void refuse(ParseResult parsed) {
    Set<String> allowed = ALLOWED.getOrDefault(parsed.commandSpec().qualifiedName(), Set.of());
    for (ArgSpec argument : parsed.matchedArgs()) {
      String name =
          argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
      Pattern blank = argument.splitRegex().isEmpty() ? BLANK : BLANK_LIST;
      if (!allowed.contains(name)
          && argument.originalStringValues().stream().anyMatch(blank.asMatchPredicate())) {
        throw Refusal.invalid(
            name, "is empty, so nothing was done; give it a value, or leave it out");
      }
    }
  }
}
