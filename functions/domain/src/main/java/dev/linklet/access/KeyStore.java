package dev.linklet.access;

import java.util.List;

/** The API keys. Reads see every acknowledged write. */
public interface KeyStore {
  /** The keys that work. */
  List<ApiKey> list();

  List<ApiKey> listRevoked();

  void add(ApiKey key);

  /** False if the key has been revoked, or has been given a secret that is neither of these two. */
  boolean replace(ApiKey before, ApiKey after);

  /** Moves a key from the one list to the other. */
  void revoke(ApiKey key);
}
