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
@Command(name = "qr", description = "Print a link's QR code as SVG, or save it as SVG or PNG.")
public final class QrCommand extends OneLinkCommand {
  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "Write it to this file instead: as PNG if its name ends in .png.")
  @Nullable Path file;

  @Option(
      names = "--size",
      paramLabel = "PIXELS",
      description = "From 64 to 4096. A PNG's default is 1024.")
  @Nullable Integer size;

  @Override
  protected int run() throws IOException {
    boolean png = String.valueOf(file).matches("(?is).*\\.png");
    String path =
        link().path("/qr", new Query().with("format", png ? "png" : null).with("size", size));
    if (file == null) {
      String svg = api().text(path);
      return show(Map.of("svg", svg), () -> out().print(svg));
    }
    Files.write(file, api().bytes(path));
    return 0;
  }
}
