package dev.linklet.contract.json;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Describes a record or one of its fields in the OpenAPI document. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Doc {
  String value();
}
