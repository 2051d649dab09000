package dev.linklet.contract.json;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Takes a field whose text is blank for one that was not sent. */
@Retention(RetentionPolicy.RUNTIME)
public @interface BlankIsUnset {
  /** The fields that are left to be refused, because an unset variable must not open a link. */
  String[] except();
}
