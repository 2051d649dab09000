package dev.linklet.recover;

/** What became of one link of the restored table. */
enum Outcome {
  RECOVERED("Recovered"),
  WOULD_RECOVER("Would be recovered"),
  UNCHANGED("Needed no change"),
  KEPT_CLOSED("Left closed or protected, unless you name them with --code"),
  GONE("Erased, moved or replaced since, and left so"),
  REFUSED("Refused by the service"),
  NOT_CHOSEN("");

  final String words;

  Outcome(String words) {
    this.words = words;
  }
}
