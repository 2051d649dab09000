package dev.linklet.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.service.Release;
import dev.linklet.local.demo.Demo;
import dev.linklet.local.server.Checkout;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What {@code scripts/run} starts. */
@Command(
    name = "linklet-local",
    description = "Runs Linklet on 127.0.0.1 until Ctrl-C, for trying and testing.",
    showDefaultValues = true)
public final class Launcher implements Callable<Integer> {
  @Option(names = "--port", description = "The port to serve on.")
  int port = 8000;

  @Option(
      names = "--data",
      paramLabel = "FOLDER",
      description =
          "Where links, logs and the key are kept. Default: .local, or .local-demo with --demo.",
      showDefaultValue = CommandLine.Help.Visibility.NEVER)
  @Nullable Path chosenData;

  @Option(
      names = "--demo",
      description = "Fill a fresh folder with made-up links and three months of made-up clicks.")
  boolean demo;

  @Option(names = "--memory", description = "Keep links in this process only: no Node, no Redis.")
  boolean memory;

  @Option(
      names = "--rebuild-totals",
      description = "Count every link's and campaign's total afresh from the click files.")
  boolean rebuildTotals;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      description = "Show the version.")
  boolean version;

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Launcher())
            .setExecutionExceptionHandler(
                (failure, command, _parsed) -> {
                  command.getErr().println("Linklet did not start: " + failure.getMessage());
                  return 1;
                })
            .execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (version) {
      System.out.println("linklet-local " + Release.VERSION);
      return 0;
    }
    Path data = requireNonNullElse(chosenData, Checkout.resolve(demo ? ".local-demo" : ".local"));
    boolean fill = demo && (memory || Demo.needsFilling(data));
    var service = new LocalService(data, memory, System.getenv());
    Runtime.getRuntime().addShutdownHook(new Thread(service::close));
    LocalService.Address address =
        service.start(Values.integer("--port", Integer.toString(port), 0, 65535));
    if (fill) {
      service.demo().fill();
    }
    if (fill && !memory) {
      Demo.markFilled(data);
    }
    if (demo) {
      System.out.println("This is a demo: its links and clicks are made up.");
    }
    if (rebuildTotals) {
      service.rebuildTotals();
    }
    if (!memory && !address.cached()) {
      System.out.println("No Redis or Valkey is installed, so Linklet runs without a cache.");
    }
    System.out.printf(
        """
        Linklet is running at %1$s
          API key  %2$s
          Console  %1$s/console#key=%4$s
          Log      %3$s

        Make a link:
          curl %1$s/api/v1/links -H 'Authorization: Bearer %2$s' -d url=https://example.com/
        """,
        address.url(),
        address.apiKey(),
        address.log(),
        URLEncoder.encode(address.apiKey(), UTF_8).replace("+", "%20"));
    Thread.currentThread().join();
    return 0;
  }
}
