package dev.linklet.clicks;

import com.amazonaws.services.lambda.runtime.events.CloudWatchLogsEvent;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The envelope in which CloudWatch Logs delivers lines: JSON, gzipped, in base64. */
public final class LogBatches {
  private static final String DATA = "DATA_MESSAGE";

  private static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private record Batch(String messageType, List<LogEvent> logEvents) {}

  private record LogEvent(String message) {}

  private LogBatches() {}

  /** None for a control message. */
  static List<String> lines(CloudWatchLogsEvent batch) {

    try (var in =
        new GZIPInputStream(
            new ByteArrayInputStream(Base64.getDecoder().decode(batch.getAwsLogs().getData())),
            1 << 16)) {
      Batch message = JSON.readValue(in, Batch.class);
      // One log event can hold several lines.
      return DATA.equals(message.messageType())
          ? message.logEvents().stream().flatMap(event -> event.message().lines()).toList()
          : List.of();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Wraps lines as CloudWatch Logs would. */
  public static CloudWatchLogsEvent of(List<String> lines) {
    var message = new Batch(DATA, lines.stream().map(LogEvent::new).toList());
    var bytes = new ByteArrayOutputStream();
    try (var out = new QuickGzip(bytes)) {
      out.write(JSON.writeValueAsBytes(message));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    var data = new CloudWatchLogsEvent.AWSLogs();
    data.setData(Base64.getEncoder().encodeToString(bytes.toByteArray()));
    var batch = new CloudWatchLogsEvent();
    batch.setAwsLogs(data);
    return batch;
  }

  /**
   * A local batch crosses no network, so compressing it well would only take time from the
   * redirects.
   */
  private static final class QuickGzip extends GZIPOutputStream {
    QuickGzip(OutputStream out) throws IOException {
      super(out, 1 << 16);
      def.setLevel(Deflater.BEST_SPEED);
    }
  }
}
