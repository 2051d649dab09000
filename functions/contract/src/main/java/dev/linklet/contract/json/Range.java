package dev.linklet.contract.json;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * The least and the most that a whole number may be. For text and lists it documents their length.
 */
@Retention(RetentionPolicy.RUNTIME)
public @interface Range {
  int min() default 0;

  int max();
}
