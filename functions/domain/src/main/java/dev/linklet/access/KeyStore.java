package dev.linklet.access;

import java.util.List;
import java.util.Optional;

/** The API keys. Reads see every acknowledged write. */
public interface KeyStore {
  Optional<ApiKey> read(String id);

  List<ApiKey> list();

  void add(ApiKey key);

  void remove(String id);
}
