package dev.linklet.local.insights;

import dev.linklet.platform.objects.FolderObjects;
import dev.linklet.platform.queue.TextQueue;
import dev.linklet.platform.text.RandomText;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;

/** A queue of files, which a killed process loses nothing of. */
public final class FolderQueue implements TextQueue {
  /** What Lambda hands a function at once. */
  private static final long BATCH_BYTES = 6 << 20;

  private final Path folder;
  private final FolderObjects messages;

  public FolderQueue(Path folder) {
    this.folder = folder;
    this.messages = new FolderObjects(folder);
  }

  @Override
  public void send(String text) {
    messages.replace(System.currentTimeMillis() + "-" + RandomText.base62(8), null, text);
  }

  /** The oldest messages, by their ids. */
  Map<String, String> receive() {
    var batch = new HashMap<String, String>();
    long bytes = 0;
    for (Iterator<String> ids = messages.keys().stream().sorted().iterator();
        ids.hasNext() && bytes < BATCH_BYTES; ) {
      String id = ids.next();
      bytes += folder.resolve(id).toFile().length();
      batch.put(id, messages.read(id).orElseThrow().content());
    }
    return batch;
  }

  void delete(String id) {
    messages.delete(id);
  }
}
