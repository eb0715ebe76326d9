# shellcheck shell=bash
# What ./spile and ./check share. They set $root first.

build=$root/.build
case $(uname) in
  Darwin) product=$root/releng/org.spile.product/target/products/spile/macosx/cocoa/aarch64/Spile.app/Contents/Eclipse ;;
  *) product=$root/releng/org.spile.product/target/products/spile/linux/gtk/x86_64/spile ;;
esac

# Sets $maven to a Maven that Tycho accepts. An older one fetches it, through the user's own mirrors.
find_maven() {
  local version=3.9.16
  maven=$build/apache-maven-$version/bin/mvn
  [ -x "$maven" ] && return
  command -v mvn >/dev/null || { echo "spile: Building needs Maven. Install it: sudo apt-get install maven" >&2; exit 1; }
  # Outside the project, whose .mvn folder an old Maven cannot load.
  local scratch
  scratch=$(mktemp -d)
  if (cd "$scratch" && mvn -B --version 2>&1) | grep -qE 'Apache Maven 3\.(9|[1-9][0-9])\.'; then
    maven=mvn
  else
    echo "Fetching Maven $version ..." >&2
    (cd "$scratch" && mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.8.1:unpack \
      -Dartifact="org.apache.maven:apache-maven:$version:tar.gz:bin" -DoutputDirectory="$scratch") >"$scratch/log" 2>&1 ||
      { cat "$scratch/log" >&2; exit 1; }
    mkdir -p "$build" && mv "$scratch/apache-maven-$version" "$build/"
  fi
  rm -rf "$scratch"
}

# Installs the missing ones among these Debian packages as root, and otherwise names them. Debian 13 renamed some with "t64".
need_packages() {
  command -v dpkg-query >/dev/null || return 0
  local package missing=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" "${package}t64" 2>/dev/null) == *ii* ]] || missing+=("$package")
  done
  [ ${#missing[@]} -eq 0 ] && return
  if [ "$(id -u)" -ne 0 ]; then
    echo "spile: Some packages are missing. Install them with: sudo apt-get install ${missing[*]}" >&2
    exit 1
  fi
  echo "Installing ${missing[*]} ..." >&2
  apt-get update -qq >&2
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# A deleted file shows in its folder's time.
product_is_current() {
  [ -x "$product/spile" ] && [ -e "$build/built" ] &&
    [ -z "$(find "$root"/{pom.xml,.mvn,bundles,features,releng,target-platform} \
      \( -name target -o -name lib -o -name src-gen -o -name '.?*' ! -name .mvn -o -name pom.tycho \) -prune -o \
      -newer "$build/built" \( -type f -o -path '*/src/*' \) -print -quit)" ]
}

# Runs Maven with these arguments, and notes which sources the product now stands for.
build_product() {
  find_maven
  mkdir -p "$build"
  rm -f "$build/built"
  touch "$build/building"
  (cd "$root" && "$maven" -B --no-transfer-progress "$@") && mv "$build/building" "$build/built"
}
