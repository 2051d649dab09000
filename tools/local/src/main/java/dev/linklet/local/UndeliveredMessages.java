package dev.linklet.local;

import dev.linklet.contract.json.ApiJson;
import dev.linklet.platform.queue.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A file for each message in the queue, which itself forgets everything when the service stops. */
record UndeliveredMessages(Path folder) {
  void add(Message message) {
    try {
      Files.createDirectories(folder);
      Files.writeString(fileOf(message), ApiJson.write(message));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void remove(Message message) {
    try {
      Files.deleteIfExists(fileOf(message));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A file that cannot be read is reported, and left where it is. */
  List<Message> list() throws IOException {
    if (Files.notExists(folder)) {
      return List.of();
    }
    var messages = new ArrayList<Message>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.json")) {
      for (Path file : files) {
        try {
          messages.add(ApiJson.readResponse(Files.readString(file), Message.class));
        } catch (IOException e) {
          System.err.println(
              file + " is not a webhook message, and is left out: " + e.getMessage());
        }
      }
    }
    return messages;
  }

  private Path fileOf(Message message) {
    return folder.resolve(message.subscriptionId() + "-" + message.id() + ".json");
  }
}
