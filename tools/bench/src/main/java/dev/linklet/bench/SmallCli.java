package dev.linklet.bench;

import dev.linklet.bench.cost.HandlerCalls;
import dev.linklet.local.server.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The command line in a 128 MB heap. */
record SmallCli(BenchServers servers, String url) {
  /** Runs a command, and gives its time in seconds. */
  double run(Object... arguments) throws IOException, InterruptedException {
    var command =
        new ArrayList<>(
            List.of(
                ProcessHandle.current().info().command().orElseThrow(),
                "-Xmx128m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-jar",
                Checkout.resolve(".tools/cli.jar").toString()));
    Stream.of(arguments).map(String::valueOf).forEachOrdered(command::add);
    Path log = servers.folder("logs").resolve("cli.log");
    var builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
    builder.environment().putAll(Map.of("LINKLET_URL", url, "LINKLET_API_KEY", HandlerCalls.KEY));
    long start = System.nanoTime();
    if (builder.start().waitFor() != 0) {
      throw new IllegalStateException(command + " failed:\n" + Files.readString(log));
    }
    return (System.nanoTime() - start) / 1e9;
  }
}
