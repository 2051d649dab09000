package dev.linklet.platform.queue;

import software.amazon.awssdk.services.sqs.SqsClient;

/** Holds texts for another function. Each is handed out at least once, in any order. */
public interface TextQueue {
  /** In characters of ASCII. */
  int LONGEST_TEXT = 250_000;

  void send(String text);

  /** As on Lambda. */
  static TextQueue inSqs(String url) {
    SqsClient client = SqsMessageQueue.clientBuilder().build();
    return text -> client.sendMessage(send -> send.queueUrl(url).messageBody(text));
  }
}
