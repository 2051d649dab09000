# shellcheck shell=bash disable=SC2034
# What the package's commands share.

home=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

# The local service's key is sent only to the local service.
local_key() {
  if [[ -z ${LINKLET_URL:-}${LINKLET_API_KEY:-} && -f $home/.local/api-key ]]; then
    LINKLET_API_KEY=$(<"$home/.local/api-key")
    export LINKLET_API_KEY
  fi
}
