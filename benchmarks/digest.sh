# shellcheck shell=bash
# Reads a tool's files with DuckDB. Spile's must hold SAP's values converted, and the peers' the stored ones.

# Prints the count of the rows in $work/out and a hash of all their values. With "stored", it converts them first.
digest() {
  local file files values types reader
  file=$(data_files | head -1)
  files="['$(data_files | paste -sd, | sed "s/,/','/g")']"
  IFS='|' read -r types values < <(sql "$uri" -v stored="$([ "$1" = stored ] && echo true || echo false)" <<'SQL'
SELECT string_agg(format('%I: ''VARCHAR''', "FIELDNAME"), ', ' ORDER BY "POSITION"), string_agg(format(CASE
    WHEN "DATATYPE" = 'CURR' AND :stored THEN '(%s::DECIMAL(13, 2) * CASE PSWSL WHEN ''JPY'' THEN 100 WHEN ''KWD'' THEN 0.1 ELSE 1 END)::DECIMAL(18, 5)'
    WHEN "DECIMALS" > 0 THEN '%s::DECIMAL(18, 5)'
    WHEN "DATATYPE" = 'DATS' AND :stored THEN 'strptime(nullif(%s, ''00000000''), ''%%Y%%m%%d'')::DATE'
    WHEN "DATATYPE" = 'DATS' THEN '%s::DATE'
    WHEN :stored THEN 'rtrim(%s)'
    ELSE '%s' END, "FIELDNAME"), ', ' ORDER BY "POSITION")
FROM "DD03L" WHERE "TABNAME" = 'BSEG'
SQL
  )
  case $file in
    *.parquet) reader="read_parquet($files)" ;;
    *) reader="read_csv($files, columns = {$types}, auto_detect = false, header = false, quote = '\"', escape = '\"', allow_quoted_nulls = false)" ;;
  esac
  "$work/conda/bin/duckdb" -bail -csv -noheader -c "SET autoinstall_known_extensions = false; SELECT count(*), sum(hash($values)) FROM $reader"
}

data_files() { find "$work/out" -type f \( -name '*.parquet' -o -name '*.csv' -o -name '*.gz' \); }

# That of the table itself, as PostgreSQL writes it.
expected_digest() {
  if [ ! -s "$work/digest-$rows" ]; then
    rm -rf "$work/out" && mkdir "$work/out"
    sql "$uri" -c 'COPY "BSEG" TO STDOUT (FORMAT csv)' >"$work/out/table.csv"
    digest stored >"$work/digest-$rows"
  fi
  cat "$work/digest-$rows"
}
