-- +goose Up
-- A row says that SQLite's files may still hold something that a member has erased.
CREATE TABLE pending_wipes (
    id TEXT NOT NULL PRIMARY KEY
);

-- Earlier releases never wiped.
INSERT INTO pending_wipes (id) SELECT 'upgrade' WHERE EXISTS (SELECT 1 FROM handled_events);
