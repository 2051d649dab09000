package dev.linklet.cli.terminal;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.function.Consumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * How far a long command is, with its rate and the time left: a bar, which is redrawn on a terminal
 * and otherwise printed now and then. Any thread may advance it.
 */
public final class Progress implements AutoCloseable {
  /** The total of work whose size is not known, which has a rate but no time left. */
  public static final long UNKNOWN = -1;

  private static final Duration BETWEEN_LINES = Duration.ofSeconds(10);
  private static final int BAR_WIDTH = 79;

  private final PrintWriter err;
  private final boolean onTerminal;
  private final InstantSource clock;
  private final ProgressBar bar;
  private volatile String picture = "";
  private Instant lastLine;

  /** {@code task} is a word such as "Importing". */
  public Progress(PrintWriter err, String task, long total) {
    this(err, task, total, Terminal.isInteractive(), InstantSource.system());
  }

  Progress(PrintWriter err, String task, long total, boolean onTerminal, InstantSource clock) {
    this.err = err;
    this.onTerminal = onTerminal;
    this.clock = clock;
    this.lastLine = clock.instant();
    Consumer<String> draw =
        onTerminal ? text -> err.append("\r" + text).flush() : text -> picture = text;
    this.bar =
        new ProgressBarBuilder()
            .setTaskName(task)
            .setInitialMax(total)
            .setStyle(ProgressBarStyle.ASCII)
            .showSpeed(new DecimalFormat("0"))
            .setConsumer(new DelegatingProgressBarConsumer(draw, BAR_WIDTH))
            .build();
  }

  /**
   * For rows that go to a file, or with null to standard output. No bar is drawn among rows on the
   * terminal.
   */
  public static Progress ofRows(PrintWriter err, String task, @Nullable Path file) {
    return new Progress(
        file == null && Terminal.isInteractive() ? new PrintWriter(Writer.nullWriter()) : err,
        task,
        UNKNOWN);
  }

  public synchronized void advance(long steps) {
    bar.stepBy(steps);
    if (!onTerminal && !clock.instant().isBefore(lastLine.plus(BETWEEN_LINES))) {
      lastLine = clock.instant();
      bar.refresh();
      err.println(picture);
    }
  }

  public long done() {
    return bar.getCurrent();
  }

  /** Prints a line of its own, which the bar does not overwrite. */
  public synchronized void println(String message) {
    err.println((onTerminal ? "\r" + " ".repeat(BAR_WIDTH) + "\r" : "") + Terminal.safe(message));
  }

  @Override
  public void close() {
    bar.close();
    if (onTerminal) {
      err.println();
    }
  }
}
