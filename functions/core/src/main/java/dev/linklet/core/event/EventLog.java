package dev.linklet.core.event;

import dev.linklet.platform.log.Log;
import dev.linklet.platform.text.Seal;

/** Where an instance tells what happened to links. */
public record EventLog(Log log, Seal seal) {
  public void write(LinkEvent event) {
    log.write(EventLine.of(event, seal));
  }
}
