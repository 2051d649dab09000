package dev.linklet.cli.client;

import java.io.PrintWriter;
import java.text.DecimalFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Locale;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * How far a long command is, with its rate and the time left: a bar on a terminal, and otherwise a
 * line now and then. Any thread may advance it.
 */
public final class Progress implements AutoCloseable {
  /** The total of work whose size is not known, which has a rate but no time left. */
  public static final long UNKNOWN = -1;

  private static final Duration BETWEEN_LINES = Duration.ofSeconds(10);
  private static final int BAR_WIDTH = 79;

  private final PrintWriter err;
  private final String task;
  private final long total;
  private final InstantSource clock;
  private final Instant start;
  private final @Nullable ProgressBar bar;
  private Instant lastLine;
  private long done;

  /** {@code task} is a word such as "Importing". */
  public Progress(PrintWriter err, String task, long total) {
    this(err, task, total, Terminal.isInteractive(), InstantSource.system());
  }

  Progress(PrintWriter err, String task, long total, boolean asBar, InstantSource clock) {
    this.err = err;
    this.task = task;
    this.total = total;
    this.clock = clock;
    this.start = clock.instant();
    this.lastLine = start;
    this.bar = asBar ? bar(err, task, total) : null;
  }

  public synchronized void advance(long steps) {
    done += steps;
    Instant now = clock.instant();
    if (bar != null) {
      bar.stepTo(done);
    } else if (!now.isBefore(lastLine.plus(BETWEEN_LINES))) {
      lastLine = now;
      err.println(line(done * 1000.0 / Duration.between(start, now).toMillis()));
    }
  }

  /** Prints a line of its own, which the bar does not overwrite. */
  public synchronized void println(String message) {
    err.println((bar == null ? "" : "\r" + " ".repeat(BAR_WIDTH) + "\r") + Terminal.safe(message));
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      err.println();
    }
  }

  private String line(double perSecond) {
    String rate = Math.round(perSecond) + " a second";
    if (done == 0 || done > total) {
      return task + ": " + done + ", " + rate;
    }
    Duration left = Duration.ofSeconds(Math.round((total - done) / perSecond));
    return String.format(
        Locale.ROOT,
        "%s: %d of %d, %s, %d:%02d:%02d left",
        task,
        done,
        total,
        rate,
        left.toHours(),
        left.toMinutesPart(),
        left.toSecondsPart());
  }

  private static ProgressBar bar(PrintWriter err, String task, long total) {
    return new ProgressBarBuilder()
        .setTaskName(task)
        .setInitialMax(total)
        .setStyle(ProgressBarStyle.ASCII)
        .showSpeed(new DecimalFormat("0"))
        .setConsumer(
            new DelegatingProgressBarConsumer(text -> err.append("\r" + text).flush(), BAR_WIDTH))
        .build();
  }
}
