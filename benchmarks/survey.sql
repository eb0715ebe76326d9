-- Tables of other shapes than BSEG's, and a dictionary of a real system's size.
CREATE SCHEMA survey;
SET search_path = survey, public;

SELECT format('CREATE TABLE wide AS SELECT n AS id, %s FROM generate_series(1, 200000) n', string_agg(format(CASE
    WHEN field % 10 = 0 THEN '(CASE WHEN n %% 7 = 0 THEN dice(n, %s, 99999) ELSE 0 END / 100.0)::numeric(13, 2) AS f%1$s'
    WHEN field % 10 = 1 THEN 'only_if((n + %s) %% 3 = 0, alpha(dice(n, %1$s, 3000), 10))::varchar(10) AS f%1$s'
    ELSE ''' ''::varchar(10) AS f%s' END, field), ', '))
FROM generate_series(1, 349) field \gexec
SELECT format('CREATE VIEW widest AS SELECT *, %s FROM wide', string_agg(format('(id::bigint * (7919 + %s))::varchar(18) AS g%1$s', field), ', '))
FROM generate_series(1, 150) field \gexec
CREATE TABLE narrow AS SELECT n AS id, dice(n, 1, 1000) AS part, dice(n, 2, 100000) AS amount FROM generate_series(1, 5000000) n;
CREATE TABLE texts AS SELECT n AS id, (SELECT string_agg(md5((n + word)::text), ' ') FROM generate_series(1, 1 + dice(n, 1, 200)) word) AS body
FROM generate_series(1, 50000) n;
CREATE TABLE times AS SELECT n AS id, timestamp '2024-01-01' + n * interval '7.001 s' AS changed, date '2020-01-01' + dice(n, 1, 2000) AS day,
  dice(n, 2, 1000000) / 7::float AS measure, n % 3 = 0 AS flag, nullif(alpha(dice(n, 3, 3), 2), '00') AS code FROM generate_series(1, 2000000) n;
CREATE TABLE skewed AS SELECT alpha(CASE WHEN n % 100 = 0 THEN n % 7 ELSE 1 END, 4)::varchar(4) AS company, alpha(n / 3, 10)::varchar(10) AS document,
  n % 3 AS item, md5(n::text)::varchar(32) AS note FROM generate_series(1, 2000000) n;
ALTER TABLE wide ADD PRIMARY KEY (id);
ALTER TABLE narrow ADD PRIMARY KEY (id);
ALTER TABLE times ADD PRIMARY KEY (id);
ALTER TABLE skewed ADD PRIMARY KEY (company, document, item);
CREATE INDEX ON times (changed);
CREATE TABLE keyless AS SELECT * FROM skewed;
CREATE VIEW viewed AS SELECT * FROM skewed;
CREATE TABLE small AS SELECT * FROM skewed LIMIT 1000;

CREATE TABLE "DD02L" AS SELECT 'Z' || upper(left(md5(n::text), 12)) AS "TABNAME", 'TRANSP' AS "TABCLASS" FROM generate_series(1, 100000) n;
CREATE TABLE "DD02T" AS SELECT "TABNAME", language AS "DDLANGUAGE", 'Table ' || md5("TABNAME") AS "DDTEXT" FROM "DD02L", unnest(ARRAY['E', 'D']) language;
CREATE TABLE "DD03L" AS SELECT * FROM public."DD03L";
ALTER TABLE "DD02L" ADD PRIMARY KEY ("TABNAME");
ALTER TABLE "DD02T" ADD PRIMARY KEY ("TABNAME", "DDLANGUAGE");
VACUUM (FREEZE, ANALYZE);
