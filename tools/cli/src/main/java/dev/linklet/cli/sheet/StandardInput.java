package dev.linklet.cli.sheet;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.TeeInputStream;

/** Standard input as a file, because an import reads its rows twice. */
public final class StandardInput {
  private static final String NAME = "standard input";
  private static final long MOST_BYTES = 2_000_000_000L;

  /** Gives an exit status. */
  public interface Work {
    int on(TextFile file) throws IOException;
  }

  private StandardInput() {}

  /** The copy may hold passwords, so only its owner can read it, and it is deleted afterwards. */
  public static int withCopy(InputStream in, Charset encoding, Work work) throws IOException {
    Path copy = Files.createTempFile("linklet-", ".input");
    copy.toFile().deleteOnExit();
    try {
      var file = new TextFile(copy, encoding, NAME);
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(copy))) {
        var bounded =
            BoundedInputStream.builder().setInputStream(in).setMaxCount(MOST_BYTES + 1).get();
        // Reading it as text ends an endless line at once.
        file.read(new TeeInputStream(bounded, out), text -> text.transferTo(Writer.nullWriter()));
      }
      if (Files.size(copy) > MOST_BYTES) {
        throw new IOException(
            NAME + " is over the limit of 2 GB; save it as a file, and name that");
      }
      return work.on(file);
    } finally {
      Files.deleteIfExists(copy);
    }
  }
}
