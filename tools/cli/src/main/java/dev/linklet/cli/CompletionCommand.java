package dev.linklet.cli;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Prints picocli's script, which bash and zsh both read. */
@Command(
    name = "completion",
    description =
        "Print a script that completes commands in bash and zsh. Use it with: source <(linklet"
            + " completion)")
final class CompletionCommand implements Runnable {
  @Spec @Nullable CommandSpec spec;

  @Override
  public void run() {
    CommandLine root = requireNonNull(spec).root().commandLine();
    root.getOut().println(AutoComplete.bash(root.getCommandName(), root));
  }
}
