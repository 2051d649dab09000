package dev.linklet.cli.batch;

import dev.linklet.cli.sheet.ListColumns;
import dev.linklet.cli.sheet.Shape;
import dev.linklet.cli.sheet.output.TableFile;
import dev.linklet.cli.sheet.output.TableWriter;
import dev.linklet.cli.terminal.Progress;
import java.io.IOException;
import java.io.PrintWriter;

/** Makes the links of a list's rows, shows how far it is, and writes the merge file. */
public record BatchJob(BatchClient client, FileFlags files, PrintWriter err) {
  /** Hands each row to the sender, and what became of it to the report. */
  public interface Rows {
    void send(BatchSender sender, RowReport report) throws IOException;
  }

  /** {@code task} is a word such as "Importing". */
  public RowReport run(String task, long total, Shape list, Rows rows) throws IOException {
    var columns = new ListColumns(list);
    TableWriter.Content<RowReport> work =
        merge -> {
          var progress = new Progress(err, task, total);
          var report =
              new RowReport((cells, added) -> merge.write(columns.row(cells, added)), progress);
          try (progress;
              var sender = new BatchSender(client)) {
            rows.send(sender, report);
            sender.finish();
          }
          if (merge.guardedCells() > 0) {
            err.println(
                "Cells that got an apostrophe, so that a spreadsheet does not run them: "
                    + merge.guardedCells()
                    + ". If a mail tool reads the merge file, run this again with --verbatim.");
          }
          return report;
        };
    return files.mergeFile == null
        ? work.writeTo(_cells -> {})
        : new TableFile(files.mergeFile, files.verbatim)
            .write(columns.followedBy(ListColumns.MERGE), work);
  }
}
