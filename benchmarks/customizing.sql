-- What the transfer rules read beside BSEG: texts, daily rates, periods and units.
CREATE TABLE "LFA1" AS SELECT '100' AS "MANDT", alpha(700000 + n, 10) AS "LIFNR", md5(n::text) AS "NAME1" FROM generate_series(0, 11999) n;
CREATE TABLE "TCURV" AS SELECT '100' AS "MANDT", 'M' AS "KURST", ' ' AS "XINVR", 'EUR' AS "BWAER";
CREATE TABLE "TCURF" AS SELECT '100' AS "MANDT", 'M' AS "KURST", unnest(ARRAY['USD', 'GBP', 'CHF', 'JPY', 'KWD']) AS "FCURR", 'EUR' AS "TCURR",
  '79999898' AS "GDATU", 1 AS "FFACT", 1 AS "TFACT", ' ' AS "ABWCT";
CREATE TABLE "TCURR" AS SELECT '100' AS "MANDT", "KURST", "FCURR", "TCURR", (99999999 - to_char(date '2022-01-01' + n, 'YYYYMMDD')::int)::text AS "GDATU",
  (1 + dice(n, 1, 20000) / 100000.0)::numeric(9, 5) AS "UKURS" FROM "TCURF", generate_series(0, 1600) n;
CREATE TABLE "T009" AS SELECT '100' AS "MANDT", 'V3' AS "PERIV", ' ' AS "XKALE", ' ' AS "XJABH";
CREATE TABLE "T009B" AS SELECT '100' AS "MANDT", 'V3' AS "PERIV", '0000' AS "BDATJ", alpha(month, 2) AS "BUMON", '31' AS "BUTAG",
  alpha(1 + (month + 8) % 12, 3) AS "POPER", CASE WHEN month < 4 THEN '-1' ELSE '0' END AS "RELJR" FROM generate_series(1, 12) month;
CREATE TABLE "T006" AS SELECT '100' AS "MANDT", unit AS "MSEHI", 'MASS' AS "DIMID", grams AS "ZAEHL", 1000 AS "NENNR", 0 AS "EXP10", 0 AS "ADDKO"
FROM (VALUES ('G', 1), ('KG', 1000), ('L', 920), ('ST', 250)) units (unit, grams);

INSERT INTO "DD03L" ("TABNAME", "FIELDNAME", "POSITION", "KEYFLAG", "DATATYPE", "LENG", "DECIMALS")
SELECT table_name, column_name, ordinal_position, only_if(ordinal_position <= 1 + keys, 'X'),
  CASE WHEN column_name = 'MANDT' THEN 'CLNT' WHEN data_type = 'text' THEN 'CHAR' WHEN data_type = 'integer' THEN 'INT4' ELSE 'DEC' END,
  CASE column_name WHEN 'MANDT' THEN 3 WHEN 'NAME1' THEN 35 WHEN 'UKURS' THEN 9 ELSE 10 END, coalesce(numeric_scale, 0)
FROM information_schema.columns
JOIN (VALUES ('LFA1', 1), ('TCURV', 1), ('TCURF', 4), ('TCURR', 4), ('T009', 1), ('T009B', 4), ('T006', 1)) tables (table_name, keys) USING (table_name);
INSERT INTO "DD02L" SELECT "TABNAME", 'TRANSP' FROM "DD03L" EXCEPT TABLE "DD02L";
ALTER TABLE "LFA1" ADD PRIMARY KEY ("MANDT", "LIFNR");
