package dev.linklet.cli.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.cli.sheet.InputFile;
import dev.linklet.cli.sheet.TextFile;
import dev.linklet.cli.sheet.workbook.WorkbookFile;
import dev.linklet.platform.fault.Refusal;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how to read a list. */
public final class InputFlags {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description =
          "That of a text file with no byte-order mark, such as windows-1252. Default: UTF-8.")
  Charset encoding = UTF_8;

  @Option(
      names = "--sheet",
      paramLabel = "NAME",
      description = "Which sheet to read, if a workbook has several.")
  @Nullable String sheet;

  /** Refuses a file that {@code output} would replace. */
  public InputFile open(Path file, @Nullable Path output) throws IOException {
    if (output != null && Files.exists(output) && Files.isSameFile(output, file)) {
      throw Refusal.invalid("--out", "must not be the file that is read");
    }
    if (WorkbookFile.isOne(file)) {
      return new WorkbookFile(file, sheet);
    }
    if (sheet != null && Files.exists(file)) {
      throw Refusal.invalid("--sheet", "is for a workbook, and " + file + " is none");
    }
    return new TextFile(file, encoding);
  }
}
