package dev.linklet.contract.json;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Refuses a field that is null or blank, where taking it for absent would reach more links than
 * were meant.
 */
@Retention(RetentionPolicy.RUNTIME)
public @interface NoBlanks {}
