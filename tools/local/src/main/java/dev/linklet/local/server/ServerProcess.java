package dev.linklet.local.server;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A server process on loopback that never outlives this JVM. */
public final class ServerProcess implements AutoCloseable {
  public static final String LOOPBACK = "127.0.0.1";

  /**
   * The shell ends the server when its input closes, which happens even if this JVM is killed. It
   * ignores Ctrl-C so that it is still there to collect the server.
   */
  private static final String WATCHDOG =
      """
      trap '' INT
      exec 3<&0
      "$@" & server=$!
      (read -r _ <&3; kill -CONT $server; kill $server) 2>/dev/null & watcher=$!
      wait $server
      kill $watcher 2>/dev/null
      wait
      """;

  private static final Duration START_LIMIT = Duration.ofSeconds(30);

  private final Process shell;
  private final Path log;

  private ServerProcess(Process shell, Path log) {
    this.shell = shell;
    this.log = log;
  }

  /** Adds {@code environment} to this process's own, and appends the output to {@code log}. */
  public static ServerProcess start(
      List<String> command, Map<String, String> environment, Path log) {
    var builder =
        new ProcessBuilder(
                Stream.concat(Stream.of("sh", "-c", WATCHDOG, "sh"), command.stream()).toList())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
    builder.environment().putAll(environment);
    try {
      return new ServerProcess(builder.start(), log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static int freePort() {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The first of these programs that is on the PATH. */
  public static Optional<Path> onPath(String... programs) {
    List<String> folders =
        List.of(requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1));
    return Stream.of(programs)
        .flatMap(program -> folders.stream().map(folder -> Path.of(folder, program)))
        .filter(Files::isExecutable)
        .findFirst();
  }

  public ServerProcess listeningOn(int port) {
    waitUntil(() -> accepts(port), "listen on port " + port);
    return this;
  }

  /** Waits for the server to reach some state; {@code what} completes "did not ...". */
  public void waitUntil(BooleanSupplier reached, String what) {
    long end = System.nanoTime() + START_LIMIT.toNanos();
    while (!reached.getAsBoolean()) {
      if (!shell.isAlive() || System.nanoTime() > end) {
        close();
        throw new IllegalStateException("A server did not " + what + "; see " + log);
      }
      LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
    }
  }

  boolean isRunning() {
    return shell.isAlive();
  }

  /** The server's own process id. */
  public long pid() {
    return shell
        .children()
        .filter(child -> !child.info().command().equals(shell.info().command()))
        .findFirst()
        .orElseThrow()
        .pid();
  }

  static boolean accepts(int port) {
    try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (IOException notYet) {
      return false;
    }
  }

  @Override
  public void close() {
    try {
      shell.getOutputStream().close();
      if (!shell.waitFor(5, TimeUnit.SECONDS)) {
        shell.descendants().forEach(ProcessHandle::destroyForcibly);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
