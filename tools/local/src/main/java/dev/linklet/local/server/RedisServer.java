package dev.linklet.local.server;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A Valkey or Redis server that saves nothing. */
public record RedisServer(ServerProcess process, int port) implements Server {
  public static Optional<Path> program() {
    return ServerProcess.onPath("valkey-server", "redis-server");
  }

  public static RedisServer start(Path folder) {
    return start(folder, ServerProcess.freePort(), List.of());
  }

  /** One that is started again, empty, whenever it dies. */
  public static Supervisor<RedisServer> supervised(Path folder) {
    RedisServer first = start(folder);
    return new Supervisor<>("Redis", first, () -> start(folder, first.port(), List.of()));
  }

  /** {@code options} come last, so they override the defaults. */
  public static RedisServer start(Path folder, int port, List<String> options) {
    Path program =
        program()
            .orElseThrow(
                () ->
                    new IllegalStateException(
                        "Neither valkey-server nor redis-server is on the PATH"));
    var command =
        new ArrayList<>(
            List.of(
                program.toString(),
                "--bind",
                ServerProcess.LOOPBACK,
                "--port",
                Integer.toString(port),
                "--save",
                "",
                "--dir",
                folder.toString()));
    command.addAll(options);
    return new RedisServer(
        ServerProcess.start(command, Map.of(), folder.resolve("redis.log")).listeningOn(port),
        port);
  }

  public String url() {
    return "redis://" + ServerProcess.LOOPBACK + ":" + port;
  }

  @Override
  public boolean isRunning() {
    return process.isRunning();
  }

  @Override
  public void close() {
    process.close();
  }
}
