package dev.linklet.local;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Appends lines to a file with no buffer, so that they outlast a killed process. Not thread-safe.
 */
final class LineAppender {
  private final Path path;
  // Unlike a channel, this is not closed when the writing thread is interrupted.
  private @Nullable FileOutputStream out;

  LineAppender(Path path) {
    this.path = path;
  }

  void append(byte[] lines) throws IOException {
    try {
      if (out == null) {
        out = new FileOutputStream(path.toFile(), true);
        if (endsMidLine()) {
          out.write('\n');
        }
      }
      out.write(lines);
    } catch (IOException e) {
      release();
      throw e;
    }
  }

  /** Closes the file. The next line goes to whichever file then has the path. */
  void release() throws IOException {
    FileOutputStream open = out;
    out = null;
    if (open != null) {
      open.close();
    }
  }

  private boolean endsMidLine() throws IOException {
    try (var file = new RandomAccessFile(path.toFile(), "r")) {
      long length = file.length();
      if (length == 0) {
        return false;
      }
      file.seek(length - 1);
      return file.read() != '\n';
    }
  }
}
