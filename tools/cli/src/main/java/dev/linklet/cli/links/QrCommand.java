package dev.linklet.cli.links;

import dev.linklet.cli.client.Query;
import dev.linklet.cli.links.arguments.LinkName;
import dev.linklet.cli.sheet.OutputFile;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.core.option.LinkType;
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

  @Option(names = "--color", paramLabel = "HEX", description = "Such as 1a2b6c. Default: black.")
  @Nullable String color;

  @Option(names = "--background", paramLabel = "HEX", description = "Default: white.")
  @Nullable String background;

  @Option(
      names = "--error-correction",
      paramLabel = "LEVEL",
      description = "L, M, Q or H. Default: M, and H with a logo.")
  @Nullable String level;

  @Option(names = "--logo", description = "Put the workspace's logo in the middle.")
  boolean logo;

  @Option(names = "--track", description = "Count scans apart from other clicks.")
  boolean track;

  @Override
  protected int run() throws IOException {
    String extension = file == null ? "" : FilenameUtils.getExtension(file.toString());
    boolean png = extension.equalsIgnoreCase("png");
    if (!png && !extension.isEmpty() && !extension.equalsIgnoreCase("svg")) {
      throw Refusal.invalid("--out", "must end in .svg or .png; no other format can be written");
    }
    LinkName name = link();
    String path =
        name.path(
            "/qr",
            new Query()
                .with("format", png ? "png" : null)
                .with("size", size)
                .with("color", color)
                .with("background", background)
                .with("errorCorrection", level)
                .with("logo", logo ? true : null)
                .with("track", track ? true : null));
    LinkResponse link = api().get(name.path(), LinkResponse.class);
    if (link.expiresAt() != null) {
      tell(
          "This code stops working at "
              + link.expiresAt()
              + ". To print it for good, first run: linklet edit "
              + link.shortUrl()
              + " --type permanent"
              + (link.type() == LinkType.ONCE ? " --max-visits 1" : ""));
    }
    if (file == null) {
      String svg = api().text(path);
      return show(Map.of("svg", svg), () -> out().print(svg));
    }
    OutputFile.writeBytes(file, api().bytes(path));
    return 0;
  }
}
