package dev.linklet.core.visitor;

/**
 * What a rule can ask of a visitor's {@link Hardware}. A phone is two of these, and a script none.
 */
public enum Device {
  IOS,
  ANDROID,
  /** Any phone or tablet. */
  MOBILE,
  DESKTOP
}
