package dev.linklet.runtime;

import static java.util.stream.Collectors.joining;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.platform.http.CookieReply;
import dev.linklet.platform.http.GatewayEvent;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One function instance: its jar under AWS's own runtime client, in a JVM of its own. */
public final class LambdaProcess implements AutoCloseable {
  /** The collector and heap of a 1 GB function, and what the runtime client needs. */
  private static final List<String> JVM_OPTIONS =
      List.of(
          "-XX:+UseSerialGC",
          "-XX:MaxRAM=1g",
          "-Xmx870m",
          "--add-opens=java.base/java.util=ALL-UNNAMED",
          "--enable-native-access=ALL-UNNAMED");

  private static final Pattern RUNTIME_JAR =
      Pattern.compile(
          "(aws-lambda-java-(runtime-interface-client|serialization|core)|utils-lite)-.*\\.jar");
  private static final ObjectMapper JSON = new ObjectMapper();

  private final RuntimeApi api = new RuntimeApi();
  private final ServerProcess process;

  /**
   * Returns once the function is initialised. {@code code} is a class path; output goes to {@code
   * log}.
   */
  public LambdaProcess(
      String code, String handler, Map<String, String> environment, List<String> options, Path log)
      throws IOException {
    var command =
        new ArrayList<>(
            List.of(
                "env",
                "-i",
                "AWS_LAMBDA_RUNTIME_API=" + api.address(),
                "AWS_REGION=us-east-1",
                "AWS_EC2_METADATA_DISABLED=true",
                "AWS_ACCESS_KEY_ID=local",
                "AWS_SECRET_ACCESS_KEY=local"));
    environment.forEach((name, value) -> command.add(name + "=" + value));
    command.add(java().toString());
    command.addAll(JVM_OPTIONS);
    command.addAll(options);
    command.addAll(
        List.of(
            "-cp",
            code + File.pathSeparator + runtimeClassPath(),
            "com.amazonaws.services.lambda.runtime.api.client.AWSLambda",
            handler));
    process = ServerProcess.start(command, Map.of(), log);
    try {
      api.awaitInit();
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  /** JDK 25, as on Lambda, where one is installed; otherwise the JDK that runs this. */
  public static Path java() throws IOException {
    Path own = Path.of(System.getProperty("java.home"), "bin", "java");
    Path installed = Path.of("/usr/lib/jvm");
    if (Runtime.version().feature() == 25 || !Files.isDirectory(installed)) {
      return own;
    }
    try (Stream<Path> jdks = Files.list(installed)) {
      return jdks.filter(jdk -> jdk.getFileName().toString().matches(".*\\b25\\b.*"))
          .map(jdk -> jdk.resolve("bin/java"))
          .filter(Files::isExecutable)
          .findFirst()
          .orElse(own);
    }
  }

  private static String runtimeClassPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> RUNTIME_JAR.matcher(Path.of(entry).getFileName().toString()).matches())
        .collect(joining(File.pathSeparator));
  }

  public synchronized byte[] invoke(byte[] event) {
    try {
      return api.invoke(event);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public APIGatewayProxyResponseEvent invoke(GatewayEvent event) {
    try {
      return JSON.readValue(invoke(JSON.writeValueAsBytes(event)), CookieReply.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public long pid() {
    return process.pid();
  }

  @Override
  public void close() throws IOException {
    process.close();
    api.close();
  }
}
