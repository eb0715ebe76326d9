# shellcheck shell=bash
# The benchmark's database, peers and workspace. Each is made once, in $work. A script sets $here and $rows first.

root=$(dirname "$here")
work=${BENCHMARK_DIR:-${TMPDIR:-/tmp}/spile-benchmark}
port=${BENCHMARK_PORT:-54329}
helpers=()
# shellcheck source=releng/setup.sh
. "$root/releng/setup.sh"
need_packages postgresql time

postgres_bin=$(find /usr/lib/postgresql -maxdepth 2 -name bin | sort -V | tail -1)
uri="postgresql://127.0.0.1:$port/rows_$rows?user=bench"

sql() { "$postgres_bin/psql" -X -q -At -v ON_ERROR_STOP=1 "$@"; }
spile() { "$product/spile" -w "$work/workspace" "$@"; }

# PostgreSQL refuses to run as root.
server() {
  if [ "$(id -u)" = 0 ]; then runuser -u postgres -- "$postgres_bin/$1" "${@:2}"; else "$postgres_bin/$1" "${@:2}"; fi
}

start_database() {
  if [ ! -d "$work/postgres" ]; then
    mkdir "$work/postgres"
    if [ "$(id -u)" = 0 ]; then chown postgres "$work/postgres"; fi
    server initdb -D "$work/postgres" -U bench -A trust -E UTF8 --locale=C >/dev/null
  fi
  if ! server pg_ctl -D "$work/postgres" status >/dev/null; then
    server pg_ctl -D "$work/postgres" -l "$work/postgres/log" -w start -o "-h 127.0.0.1 -p $port -k '' -c shared_buffers=1GB \
      -c maintenance_work_mem=512MB -c wal_level=minimal -c max_wal_senders=0 -c fsync=off -c autovacuum=off -c jit=off" >/dev/null
    helpers+=("$(head -1 "$work/postgres/postmaster.pid")")
  fi
  if ! sql "$uri" -c '' 2>/dev/null; then
    echo "Generating $rows rows ..." >&2
    sql "${uri/rows_$rows/postgres}" -c 'SET client_min_messages = warning' -c 'DROP DATABASE IF EXISTS unfinished' -c 'CREATE DATABASE unfinished'
    sql "${uri/rows_$rows/unfinished}" -v rows="$rows" -f "$here/bseg.sql"
    sql "${uri/rows_$rows/postgres}" -c "ALTER DATABASE unfinished RENAME TO rows_$rows"
  fi
}

install_peers() {
  [ -e "$work/portable/driver.jar" ] && return
  command -v micromamba >/dev/null || { echo "The peers come from conda-forge. Install micromamba." >&2; exit 1; }
  echo "Installing the peers ..." >&2
  micromamba create -y -q -r "$work/mamba" -p "$work/conda" -c conda-forge adbc-driver-postgresql=0.11.0 pyarrow=24 importlib_resources duckdb-cli=1.5.1 >/dev/null
  cp "$here/peers/pom.xml" "$work/"
  mvn -B -q -f "$work/pom.xml" dependency:copy-dependencies -DoutputDirectory="$work/spark"
  javac -proc:none -nowarn -cp "$work/spark/*" -d "$work/classes" "$here"/peers/*.java
  mkdir -p "$work/portable" "$work/classes/META-INF/services"
  echo PortableDriver >"$work/classes/META-INF/services/java.sql.Driver"
  cp "$work"/spark/postgresql-*.jar "$work/portable/"
  jar cf "$work/portable/driver.jar" -C "$work/classes" .
  rm -r "$work/classes/META-INF"
}

set_up() {
  mkdir -p "$work" && cd "$work" || exit
  export SPILE_OPTS="-Dspile.cluster.home=$work/cluster ${SPILE_OPTS:-}"
  trap '[ ${#helpers[@]} = 0 ] || kill "${helpers[@]}"; spile cluster stop >/dev/null' EXIT
  "$root/spile" --version >/dev/null
  install_peers
  start_database
  rm -rf "$work/workspace" "$work/out"
  spile source add SPILE --url "jdbc:${uri%\?*}" --user bench --client 100 >/dev/null
  # With a driver of the user's, Spile reads by standard JDBC getters. Behind HANA's URL it also splits by key.
  spile source add PORTABLE --url "jdbc:${uri%\?*}" --user bench --client 100 --driver "$work"/portable/postgresql-*.jar >/dev/null
  spile source add KEYED --url "jdbc:sap:$(cut -d: -f2- <<<"${uri%\?*}")" --user bench --client 100 --driver "$work/portable" >/dev/null
  spile storage add DISK --url "file:$work/out" >/dev/null
  mkdir "$work/out"
  # The first run after a build saves Java's classes, once.
  spile extractor create WARM --source SPILE:TCURX --storage DISK --container warm --format parquet >/dev/null
  spile activate WARM >/dev/null && spile run WARM >/dev/null
}
