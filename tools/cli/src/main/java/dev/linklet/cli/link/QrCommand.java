package dev.linklet.cli.link;

import dev.linklet.cli.client.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code linklet qr}. */
@Command(name = "qr", description = "Print a link's QR code as SVG.")
public final class QrCommand extends OneLinkCommand {
  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "Write it to this file instead.")
  @Nullable Path file;

  @Override
  protected int run() throws IOException {
    String svg = api().text(link().path("/qr", new Query()));
    if (file == null) {
      return show(Map.of("svg", svg), () -> out().print(svg));
    }
    Files.writeString(file, svg);
    return 0;
  }
}
