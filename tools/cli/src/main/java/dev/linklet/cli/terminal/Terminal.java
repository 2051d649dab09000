package dev.linklet.cli.terminal;

import static java.util.Objects.requireNonNull;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Asks the user, and keeps text from controlling their terminal. */
public final class Terminal {
  private Terminal() {}

  /** Whether standard input and output are both a terminal. */
  @SuppressWarnings("SystemConsoleNull")
  public static boolean isInteractive() {
    Console console = System.console();
    try {
      // Java 22 to 24 have a console even in a pipe. Java 17 lacks the method that tells.
      return console != null && (boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }

  /** Asks on the terminal. Anything but y or yes is a no. */
  public static boolean agrees(String question) {
    String answer = requireNonNull(System.console()).readLine("%s [y/N] ", safe(question));
    return answer != null && answer.strip().matches("(?i)y|yes");
  }

  /** Asks, and throws with {@code otherwise} unless the answer is yes. */
  public static void confirm(String question, String otherwise) throws IOException {
    if (!isInteractive()) {
      throw new IOException(otherwise + ": there is no terminal to ask on, so add --yes");
    }
    if (!agrees(question)) {
      throw new IOException(otherwise);
    }
  }

  /** Users' text must not be able to move the cursor or start a line. */
  public static String safe(String text) {
    return text.replaceAll("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]", " ");
  }

  /** What goes to anything but a regular file may reach a terminal, even through a pipe. */
  public static Writer escapingUnlessFile(Path destination, Writer out) {
    return Files.isRegularFile(destination) ? out : new BufferedWriter(new EscapingWriter(out));
  }
}
