-- +goose Up
-- The hints that each member has seen.
CREATE TABLE hints (
    space   TEXT NOT NULL,
    user_id TEXT NOT NULL,
    problem TEXT NOT NULL,
    number  INTEGER NOT NULL,
    seen_at BIGINT NOT NULL,
    -- Orders a member's hints, also within one second.
    turn    BIGINT NOT NULL,
    PRIMARY KEY (space, user_id, problem, number)
);

CREATE INDEX submissions_author ON submissions (space, author);
