package dev.linklet.cli.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.platform.fault.Refusal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags for the list that a command reads, and for the merge file that it writes from it. */
public final class FileFlags {
  /** Makes the links, and tells the merge file of each row. */
  public interface Work {
    RowReport fill(MergeFile merge) throws IOException;
  }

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

  boolean wantsMergeFile() {
    return mergeFile != null;
  }

  public RowReport withMergeFile(MergeFile.Shape shape, PrintWriter err, Work work)
      throws IOException {
    if (mergeFile == null) {
      return work.fill(new MergeFile(Writer.nullWriter(), MergeFile.Shape.plain(), verbatim));
    }
    return OutputFile.write(
        mergeFile,
        out -> {
          var merge = new MergeFile(out, shape, verbatim);
          RowReport report = work.fill(merge);
          if (merge.guardedCells() > 0) {
            err.println(
                "Cells that got an apostrophe, so that a spreadsheet does not run them: "
                    + merge.guardedCells()
                    + ". If a mail tool reads the merge file, run this again with --verbatim.");
          }
          return report;
        });
  }
}
