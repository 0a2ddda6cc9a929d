-- Version 1 of the history. docs/history.md explains the columns.
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    problem TEXT NOT NULL,
    digest BLOB NOT NULL,
    at INTEGER NOT NULL,
    verdict TEXT NOT NULL,
    cause TEXT,
    lines TEXT NOT NULL,
    file TEXT NOT NULL,
    language TEXT,
    cpu_ms INTEGER NOT NULL,
    peak_kib INTEGER NOT NULL,
    input TEXT,
    expected TEXT,
    actual TEXT,
    is_cut INTEGER NOT NULL,
    reason_en TEXT NOT NULL,
    reason_ko TEXT NOT NULL,
    message TEXT,
    source TEXT NOT NULL,
    UNIQUE (problem, digest)
) STRICT;

-- An overview reads only this, and never a source.
CREATE INDEX overview ON attempts (problem, verdict, cause, at);

PRAGMA user_version = 1;
