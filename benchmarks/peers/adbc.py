"""Arguments: the database's URI, "parquet", "csv" or "gzip", the folder, and a condition for each reader."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pyarrow as pa
from adbc_driver_postgresql import dbapi
from pyarrow import csv, parquet

uri, kind, folder, *conditions = sys.argv[1:]


def to_parquet(rows: pa.RecordBatchReader, file: Path) -> None:
    # The driver gives NUMERIC as text.
    schema = rows.schema
    for name in "DMBTR", "WRBTR", "PSWBT", "MWSTS", "MENGE":
        exact = pa.field(name, pa.decimal128(13, 3 if name == "MENGE" else 2))
        schema = schema.set(schema.get_field_index(name), exact)
    with parquet.ParquetWriter(file, schema) as out:
        for batch in rows:
            out.write(batch.cast(schema))


def to_csv(rows: pa.RecordBatchReader, file: Path) -> None:
    # pyarrow's gzip stream is fixed at level 9, so each batch is compressed by itself.
    gzip = pa.Codec("gzip", compression_level=5)
    with file.open("wb") as out:
        for batch in rows:
            text = pa.BufferOutputStream()
            csv.write_csv(batch, text, csv.WriteOptions(include_header=False, batch_size=8192))
            out.write(gzip.compress(text.getvalue()) if kind == "gzip" else text.getvalue())


def copy(reader: int) -> None:
    with dbapi.connect(uri) as connection, connection.cursor() as cursor:
        cursor.execute(f'SELECT * FROM "BSEG" WHERE {conditions[reader]}')
        write = to_parquet if kind == "parquet" else to_csv
        write(cursor.fetch_record_batch(), Path(folder, f"{reader}.{kind.replace('gzip', 'csv.gz')}"))


Path(folder).mkdir()
with ThreadPoolExecutor(len(conditions)) as pool:
    list(pool.map(copy, range(len(conditions))))
