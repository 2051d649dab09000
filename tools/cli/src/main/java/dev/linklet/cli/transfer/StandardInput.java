package dev.linklet.cli.transfer;

import dev.linklet.fault.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Standard input as a file, because an import reads its rows twice. */
final class StandardInput {
  private static final String NAME = "standard input";

  /** Gives an exit status. */
  interface Work {
    int on(Path file) throws IOException;
  }

  private StandardInput() {}

  /** The copy may hold passwords, so only its owner can read it, and it is deleted afterwards. */
  static int withCopy(InputStream in, Work work) throws IOException {
    Path copy = Files.createTempFile("linklet-", ".input");
    copy.toFile().deleteOnExit();
    try {
      try (Writer out = Files.newBufferedWriter(copy)) {
        TextFile.read(in, NAME, text -> text.transferTo(out));
      }
      return work.on(copy);
    } catch (IOException | UncheckedIOException | Refusal e) {
      String message = String.valueOf(e.getMessage());
      if (message.contains(copy.toString())) {
        throw new IOException(message.replace(copy.toString(), NAME), e);
      }
      throw e;
    } finally {
      Files.deleteIfExists(copy);
    }
  }
}
