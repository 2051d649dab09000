package dev.linklet.cli.links;

import dev.linklet.cli.client.Query;
import dev.linklet.cli.sheet.OutputFile;
import dev.linklet.platform.fault.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "qr", description = "Print a link's QR code as SVG, or save it as SVG or PNG.")
public final class QrCommand extends OneLinkCommand {
  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "Write it to this file instead, whose name ends in .svg or .png.")
  @Nullable Path file;

  @Option(
      names = "--size",
      paramLabel = "PIXELS",
      description = "From 64 to 4096. A PNG's default is 1024.")
  @Nullable Integer size;

  @Override
  protected int run() throws IOException {
    String extension = file == null ? "" : FilenameUtils.getExtension(file.toString());
    boolean png = extension.equalsIgnoreCase("png");
    if (!png && !extension.isEmpty() && !extension.equalsIgnoreCase("svg")) {
      throw Refusal.invalid("--out", "must end in .svg or .png; no other format can be written");
    }
    String path =
        link().path("/qr", new Query().with("format", png ? "png" : null).with("size", size));
    if (file == null) {
      String svg = api().text(path);
      return show(Map.of("svg", svg), () -> out().print(svg));
    }
    OutputFile.writeBytes(file, api().bytes(path));
    return 0;
  }
}
