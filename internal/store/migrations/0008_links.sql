-- mergeLinks, in links.go, runs this file and then gives each stored link its one spelling.

-- +goose Up
-- The spellings that links had before, whose digests are on old buttons.
CREATE TABLE former_links (
    space TEXT NOT NULL,
    link  TEXT NOT NULL,
    PRIMARY KEY (space, link)
);

-- What members have pasted of a problem's page on another site, with their corrections. It does not say who did.
CREATE TABLE pages (
    space    TEXT NOT NULL,
    problem  TEXT NOT NULL,
    pasted   TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    PRIMARY KEY (space, problem)
);
