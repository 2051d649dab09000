package dev.linklet.cli.batch;

import dev.linklet.cli.sheet.InputFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags for the list that a command reads, and for the merge file that it writes from it. */
public final class FileFlags {
  @Mixin InputFlags input = new InputFlags();

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description =
          "Write each row with its short URL to this .csv or .xlsx file, for a mail merge.")
  @Nullable Path mergeFile;

  @Option(
      names = "--verbatim",
      description =
          "For a mail tool: put no apostrophe before cells that a spreadsheet would run as"
              + " formulas.")
  boolean verbatim;

  public InputFile input(Path file) throws IOException {
    return input.open(file, mergeFile);
  }

  public Charset encoding() {
    return input.encoding;
  }

  public boolean wantsMergeFile() {
    return mergeFile != null;
  }
}
