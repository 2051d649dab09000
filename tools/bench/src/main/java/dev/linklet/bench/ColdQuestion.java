package dev.linklet.bench;

import dev.linklet.core.instance.Dependencies;
import dev.linklet.insights.InsightsHandler;
import dev.linklet.platform.objects.FolderObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/**
 * A new process that starts the insights function, asks it one question, and prints the time and
 * its own peak memory.
 */
public final class ColdQuestion {
  private ColdQuestion() {}

  /** Takes the folder of the click files, an empty folder, and the query. */
  public static void main(String[] arguments) throws IOException {
    try (var handler =
        new InsightsHandler(
            Dependencies.fromEnvironment(),
            new FolderObjects(Path.of(arguments[0])),
            Path.of(arguments[1]))) {
      double start = Figures.medianMicros(1, _call -> handler.warmUp());
      double call = Figures.medianMicros(1, _call -> InsightsBench.ask(handler, arguments[2]));
      String peak =
          Files.readAllLines(Path.of("/proc/self/status")).stream()
              .filter(line -> line.startsWith("VmHWM"))
              .findAny()
              .orElseThrow();
      System.out.printf(
          Locale.ROOT,
          "  in a new process: engine %.0f ms, first call %.0f ms, peak resident %d MB%n",
          start / 1e3,
          call / 1e3,
          Long.parseLong(peak.replaceAll("\\D", "")) / 1000);
    }
  }
}
