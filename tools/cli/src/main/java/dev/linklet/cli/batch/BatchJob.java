package dev.linklet.cli.batch;

import dev.linklet.cli.sheet.MergeFile;
import dev.linklet.cli.sheet.OutputFile;
import dev.linklet.cli.terminal.Progress;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;

/** Makes the links of a list's rows, shows how far it is, and writes the merge file. */
public record BatchJob(BatchClient client, FileFlags files, PrintWriter err) {
  /** Hands each row to the sender, and what became of it to the report. */
  public interface Rows {
    void send(BatchSender sender, RowReport report) throws IOException;
  }

  /** {@code task} is a word such as "Importing". */
  public RowReport run(String task, long total, MergeFile.Shape shape, Rows rows)
      throws IOException {
    OutputFile.Content<RowReport> work =
        out -> {
          var merge =
              new MergeFile(
                  out, files.wantsMergeFile() ? shape : MergeFile.Shape.plain(), files.verbatim);
          var progress = new Progress(err, task, total);
          var report = new RowReport(merge, progress);
          try (progress;
              var sender = new BatchSender(client)) {
            rows.send(sender, report);
            sender.finish();
          }
          if (files.wantsMergeFile() && merge.guardedCells() > 0) {
            err.println(
                "Cells that got an apostrophe, so that a spreadsheet does not run them: "
                    + merge.guardedCells()
                    + ". If a mail tool reads the merge file, run this again with --verbatim.");
          }
          return report;
        };
    return files.mergeFile == null
        ? work.writeTo(Writer.nullWriter())
        : OutputFile.write(files.mergeFile, work);
  }
}
