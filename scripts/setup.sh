# shellcheck shell=bash
# Set-up that the scripts share. Each function does nothing when its work is already done.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tools=$root/.tools
mkdir -p "$tools"
export PATH=$PATH:$tools/valkey/bin:$tools/moto/bin
# shellcheck disable=SC2034 # The scripts use it.
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
export CDK_DISABLE_CLI_TELEMETRY=true

say() { echo "$*" >&2; }

have() { command -v "$1" >/dev/null; }

need() {
  have "$1" || { say "$1 is missing. Linklet needs a JDK (17 to 25), Maven 3.8+ and Node 20.19+."; exit 1; }
}

# Keeps the AWS SDK and CDK away from real credentials and the instance metadata address.
offline() {
  unset AWS_PROFILE AWS_SESSION_TOKEN
  export AWS_ACCESS_KEY_ID=local AWS_SECRET_ACCESS_KEY=local AWS_REGION=us-east-1 AWS_EC2_METADATA_DISABLED=true
}

# The local service's key is sent only to the local service.
local_key() {
  if [[ -z ${LINKLET_URL:-}${LINKLET_API_KEY:-} && -f $root/.local/api-key ]]; then
    LINKLET_API_KEY=$(<"$root/.local/api-key")
    export LINKLET_API_KEY
  fi
}

# Runs a command while no other script of this checkout is setting anything up.
alone() {
  local holder status=0
  until ln -s $$ "$tools/lock" 2>/dev/null; do
    holder=$(readlink "$tools/lock") && ! kill -0 "$holder" 2>/dev/null && rm -f "$tools/lock"
    sleep 0.2
  done
  "$@" </dev/null || status=$?
  rm -f "$tools/lock"
  return $status
}

node_modules() {
  need npm
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] && return
  say "Installing Node packages..."
  (cd "$root" && npm ci --ignore-scripts --loglevel=error >&2)
}

# The console's types of the API, from the document that the service serves.
api_types() {
  (cd "$root" && npx openapi-typescript functions/shorten/src/main/resources/api/openapi.json --output console/src/api/schema.ts >/dev/null)
}

# Installs Debian packages, where that needs no password.
apt_install() {
  local sudo=()
  have apt-get || return 1
  [[ $(id -u) == 0 ]] || sudo=(sudo -n)
  ${sudo[@]+"${sudo[@]}"} sh -c 'apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"' sh "$@" >>"$tools/install.log" 2>&1
}

# Installs a conda-forge package into a folder of its own under .tools.
conda_install() {
  local conda
  for conda in micromamba mamba conda; do
    have $conda && $conda create -y -q -p "$tools/$1" --override-channels -c conda-forge "$2" >>"$tools/install.log" 2>&1 && return
  done
  return 1
}

brew_install() { have brew && brew install "$1" >>"$tools/install.log" 2>&1; }

redis() {
  have valkey-server || have redis-server && return
  say "Installing Valkey or Redis..."
  conda_install valkey valkey-server || apt_install redis-server || brew_install valkey
}

# The S3 server of the tests.
moto() {
  have moto_server && return
  say "Installing moto..."
  conda_install moto moto || brew_install moto ||
    { apt_install python3-venv; python3 -m venv "$tools/moto" && "$tools/moto/bin/pip" install 'moto[s3]>=5.1' flask flask-cors; } >>"$tools/install.log" 2>&1
}

browser() {
  local mac="/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
  [[ -z ${CHROMIUM:-} && -x $mac ]] && export CHROMIUM=$mac
  [[ -n ${CHROMIUM:-} ]] || have chromium-headless-shell || have google-chrome || have chromium || have chromium-browser && return
  say "Installing Chromium..."
  apt_install chromium-headless-shell fonts-dejavu-core || apt_install chromium
}

# Builds a module and those it needs, if any source is newer than the last build.
# A runnable jar is then copied to .tools, where a later build cannot change it under a running JVM.
build() {
  local name=${1##*/}
  local stamp=$tools/$name.built jar=$root/$1/target/linklet-$name.jar
  if [[ -f $stamp && -d $root/$1/target ]] &&
    [[ -z $(find "$root"/{pom.xml,package-lock.json,*.md,functions,tools,infra,console,docs} \( -name target ! -path '*/src/*' -o -name node_modules -o -name schema.ts -o -path '*/src/test' \) -prune -o -type f -newer "$stamp" -print -quit 2>/dev/null) ]]; then
    return
  fi
  need mvn
  say "Building $1..."
  touch "$stamp.next"
  (cd "$root" && MAVEN_OPTS="${MAVEN_OPTS:-} -Djansi.noreset=true" mvn -B -q package -Dmaven.test.skip -pl "$1" -am >&2) || return
  if [[ -f $jar ]]; then cp "$jar" "$tools/$name.next" && mv "$tools/$name.next" "$tools/$name.jar"; fi
  mv "$stamp.next" "$stamp"
}
