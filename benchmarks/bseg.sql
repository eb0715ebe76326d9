-- An SAP system with one large table: accounting line items, four for each document, in key order.
-- Every value follows from the row's number, so each machine gets the same rows. Takes the variable "rows".
CREATE FUNCTION dice(seed bigint, salt int, sides int) RETURNS int IMMUTABLE LANGUAGE sql
  RETURN abs(hashint8extended(seed, salt) % sides);
CREATE FUNCTION alpha(number bigint, width int) RETURNS text IMMUTABLE LANGUAGE sql
  RETURN lpad(number::text, width, '0');
CREATE FUNCTION only_if(filled bool, value text) RETURNS text IMMUTABLE LANGUAGE sql
  RETURN CASE WHEN filled THEN value ELSE ' ' END;

CREATE TABLE "DD02L" AS SELECT unnest(ARRAY['BSEG', 'TCURX']) AS "TABNAME", 'TRANSP' AS "TABCLASS";
CREATE TABLE "DD03L" AS
SELECT split_part(field, ' ', 1) AS "TABNAME", split_part(field, ' ', 2) AS "FIELDNAME", position AS "POSITION",
       only_if(position <= 5 OR field LIKE '%CURRKEY%', 'X') AS "KEYFLAG", split_part(field, ' ', 3) AS "DATATYPE",
       split_part(field, ' ', 4) AS "LENG", CASE split_part(field, ' ', 3) WHEN 'CURR' THEN 2 WHEN 'QUAN' THEN 3 ELSE 0 END AS "DECIMALS",
       'BSEG' AS "REFTABLE", split_part(field, ' ', 5) AS "REFFIELD"
FROM unnest(ARRAY(SELECT 'BSEG ' || own FROM regexp_split_to_table(
  'MANDT CLNT 3, BUKRS CHAR 4, BELNR CHAR 10, GJAHR NUMC 4, BUZEI NUMC 3, BUZID CHAR 1, AUGDT DATS 8, AUGCP DATS 8, AUGBL CHAR 10,
   BSCHL CHAR 2, KOART CHAR 1, UMSKZ CHAR 1, SHKZG CHAR 1, GSBER CHAR 4, MWSKZ CHAR 2, DMBTR CURR 13 PSWSL, WRBTR CURR 13 PSWSL,
   PSWBT CURR 13 PSWSL, PSWSL CUKY 5, MWSTS CURR 13 PSWSL, KTOSL CHAR 3, VALUT DATS 8, ZUONR CHAR 18, SGTXT CHAR 50, VBUND CHAR 6,
   VORGN CHAR 4, KOKRS CHAR 4, KOSTL CHAR 10, AUFNR CHAR 12, XOPVW CHAR 1, HKONT CHAR 10, KUNNR CHAR 10, LIFNR CHAR 10, ZFBDT DATS 8,
   ZTERM CHAR 4, MATNR CHAR 18, WERKS CHAR 4, MENGE QUAN 13 MEINS, MEINS UNIT 3, EBELN CHAR 10, EBELP NUMC 5, PRCTR CHAR 10', ',\s+') own)
  || ARRAY['TCURX CURRKEY CUKY 5', 'TCURX CURRDEC INT1 3']) WITH ORDINALITY AS fields (field, position);

SELECT format('CREATE TABLE %I (%s)', "TABNAME", string_agg(
  format('%I %s NOT NULL', "FIELDNAME", CASE WHEN "DATATYPE" = 'INT1' THEN 'smallint'
    WHEN "DECIMALS" > 0 THEN format('numeric(%s, %s)', "LENG", "DECIMALS") ELSE format('varchar(%s)', "LENG") END), ', ' ORDER BY "POSITION"))
FROM "DD03L" GROUP BY "TABNAME" \gexec
INSERT INTO "TCURX" VALUES ('JPY', 0), ('KWD', 3);

INSERT INTO "BSEG"
SELECT '100', 1000 * (1 + 8 * n / :rows), alpha(100000000 + document, 10), left(posted, 4), alpha(item, 3),
       CASE WHEN goods THEN 'M' ELSE only_if(item = 4, 'T') END, cleared, cleared,
       only_if(cleared > '00000000', (2000000000 + document / 3 + dice(n, 1, 500))::text),
       (ARRAY['01', '31', '89', '40', '50'])[account], substr('DKMSS', account, 1), only_if(item = 1 AND dice(n, 2, 100) = 0, 'A'),
       substr('SHSSH', account, 1), only_if(dice(document, 3, 7) < 2, alpha(1 + dice(document, 4, 9), 4)),
       (ARRAY[' ', 'V1', 'A1', 'V2', 'A0', ' ', 'V1', 'A1'])[1 + dice(document, 5, 8)],
       cents / 100.0, foreign_cents / 100.0, foreign_cents / 100.0, (ARRAY['EUR', 'USD', 'GBP', 'CHF', 'JPY', 'KWD'])[currency],
       CASE item WHEN 1 THEN cents * 16 / 100 ELSE 0 END / 100.0, CASE WHEN goods THEN 'BSX' ELSE only_if(item = 4, 'MWS') END,
       CASE dice(n, 6, 5) WHEN 0 THEN posted ELSE '00000000' END,
       CASE dice(n, 7, 4) WHEN 0 THEN ' ' WHEN 1 THEN alpha(dice(document, 8, 99999999), 10) ELSE posted END,
       only_if(dice(n, 9, 10) < 7, concat_ws(' ',
         (ARRAY['Anzahlung', 'Skonto', 'Gebühren', 'Lieferung', 'Instandhaltung', 'Rent', 'Freight', 'Rückzahlung', 'Storno', 'Provision'])[1 + dice(n, 10, 10)],
         dice(n, 11, 1000000),
         (ARRAY['Bäckerei Groß', 'Smith, Jones & Sons', 'Halle "Süd"', 'Zürich', 'per contract', 'Werk Düsseldorf', 'Q2 accrual', 'Schraube 1/2"',
                'Umbuchung Konzernverrechnung', 'Lyon, Nantes', 'Oslo', 'Helpdesk', 'Fuhrpark', 'see e-mail'])[1 + dice(n, 12, 14)])),
       only_if(dice(document, 13, 25) = 0, alpha(1000 * (1 + dice(document, 14, 8)), 6)),
       (ARRAY['RFBU', 'RMRP', 'SD00', 'RMWE', 'RFBU'])[1 + dice(document, 15, 5)], '1000',
       only_if(account > 3 AND item < 4, alpha(4000 + dice(n, 16, 400), 10)),
       only_if(account > 3 AND dice(n, 17, 10) = 0, alpha(600000 + dice(n, 18, 5000), 12)), only_if(item = 1, 'X'),
       alpha(CASE WHEN item IN (1, 4) THEN 120000 + 10000 * least(account, 4) ELSE 400000 + 100 * dice(n, 19, 30) * dice(n, 20, 30) END, 10),
       only_if(account = 1, alpha(100000 + dice(document, 21, 50000), 10)), only_if(account = 2, alpha(700000 + dice(document, 21, 12000), 10)),
       CASE item WHEN 1 THEN posted ELSE '00000000' END, only_if(item = 1, (ARRAY['0001', '0002', 'N030', 'N060'])[1 + dice(document, 22, 4)]),
       only_if(goods, alpha(1000000 + dice(n, 23, 80000), 18)), only_if(goods, (1000 * (1 + 8 * n / :rows) + 100 * dice(document, 24, 4))::text),
       CASE WHEN NOT goods THEN 0 WHEN dice(n, 25, 4) = 0 THEN dice(n, 26, 500000) / 1000.0 ELSE 1 + dice(n, 26, 500) END,
       only_if(goods, (ARRAY['KG', 'ST', 'L', 'ST'])[1 + dice(n, 25, 4)]), only_if(goods, (4500000000 + document / 2 + dice(document, 27, 1000))::text),
       alpha(CASE WHEN goods THEN 10 * (item - 1) ELSE 0 END, 5), only_if(item > 1, alpha(1000 + 10 * dice(document, 28, 120), 10))
FROM (
  SELECT *, CASE WHEN item = 1 THEN 1 + dice(document, 29, 2) WHEN goods THEN 3 ELSE 4 + dice(n, 29, 2) END AS account,
         to_char(day, 'YYYYMMDD') AS posted, cents * (ARRAY[100, 108, 86, 95, 163, 33])[currency] / 100 AS foreign_cents,
         CASE WHEN item = 1 AND dice(n, 30, 5) > 0 THEN to_char(day + dice(n, 31, 60) * interval '1 day', 'YYYYMMDD') ELSE '00000000' END AS cleared
  FROM (
    SELECT n, n / 4 AS document, 1 + n % 4 AS item, n % 4 IN (1, 2) AND dice(n / 4, 32, 5) < 2 AS goods,
           timestamp '2022-01-01' + (n / 4 * 32 % :rows * 1460 / :rows) * interval '1 day' AS day, greatest(1, dice(n / 4, 33, 12) - 5) AS currency,
           1::bigint + dice(n, 34, (ARRAY[10000, 100000, 100000, 100000, 1000000, 1000000, 10000000, 100000000])[1 + dice(n, 35, 8)]) AS cents
    FROM (SELECT generate_series(0, :rows - 1::bigint) AS n) numbers OFFSET 0) documents OFFSET 0) items;
ALTER TABLE "BSEG" ADD PRIMARY KEY ("MANDT", "BUKRS", "BELNR", "GJAHR", "BUZEI");
ALTER TABLE "TCURX" ADD PRIMARY KEY ("CURRKEY");
VACUUM (FREEZE, ANALYZE);
CHECKPOINT;
