-- +goose Up
-- What organisers have added: a problem as a zip, a statement, or both. A statement
-- alone belongs to the problem in the operator's folders that has the same id.
CREATE TABLE uploads (
    space          TEXT NOT NULL,
    id             TEXT NOT NULL,
    title          TEXT NOT NULL,
    statement_name TEXT NOT NULL,
    statement_size BIGINT NOT NULL,
    archive_size   BIGINT NOT NULL,
    statement      BYTEA NOT NULL,
    archive        BYTEA NOT NULL,
    PRIMARY KEY (space, id)
);
