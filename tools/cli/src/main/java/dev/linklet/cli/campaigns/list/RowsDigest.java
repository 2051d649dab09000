package dev.linklet.cli.campaigns.list;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.linklet.cli.sheet.ListColumns;
import dev.linklet.cli.sheet.SheetRow;
import dev.linklet.platform.text.Labels;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A recipe's {@code rowsHash}, which is the same however a list is saved, and in the console too:
 * the SHA-256 of a line for each row, with tabs between its own cells.
 */
final class RowsDigest {
  private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");

  private final ListColumns columns;
  private final MessageDigest digest;
  private int rows;

  RowsDigest(ListColumns columns) {
    this.columns = columns;
    try {
      this.digest = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  void add(SheetRow row) {
    String line =
        columns.row(row.visible().cells(), List.of()).stream()
            .map(cell -> SPACES.matcher(cell).replaceAll(" ").strip())
            .collect(joining("\t"));
    digest.update((Labels.composed(line.stripTrailing()) + "\n").getBytes(UTF_8));
    rows++;
  }

  int rows() {
    return rows;
  }

  /** Ends it. */
  String hex() {
    return HexFormat.of().formatHex(digest.digest());
  }
}
