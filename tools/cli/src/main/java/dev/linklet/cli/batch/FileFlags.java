package dev.linklet.cli.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.cli.sheet.TextFile;
import dev.linklet.platform.fault.Refusal;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags for the list that a command reads, and for the merge file that it writes from it. */
public final class FileFlags {

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "That of a FILE with no byte-order mark, such as windows-1252. Default: UTF-8.")
  Charset encoding = UTF_8;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "CSV",
      description = "Write each row with its short URL to this file, for a mail merge.")
  @Nullable Path mergeFile;

  @Option(
      names = "--verbatim",
      description =
          "For a mail tool: put no apostrophe before cells that a spreadsheet would run as"
              + " formulas.")
  boolean verbatim;

  /** Refuses a file that the merge file would replace. */
  public TextFile input(Path file) throws IOException {
    if (mergeFile != null && Files.exists(mergeFile) && Files.isSameFile(mergeFile, file)) {
      throw Refusal.invalid("--out", "must not be the file that is read");
    }
    return new TextFile(file, encoding);
  }

  public Charset encoding() {
    return encoding;
  }

  public boolean wantsMergeFile() {
    return mergeFile != null;
  }
}
