-- A user of '' has been forgotten.

-- +goose Up
-- When some process last had a platform's connection.
CREATE TABLE uptime (
    platform TEXT NOT NULL PRIMARY KEY,
    seen_at  BIGINT NOT NULL
);

CREATE TABLE outages (
    platform TEXT NOT NULL,
    began_at BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (platform, began_at)
);

-- Every rate that a group has had. A deadline is charged at the last that was set before it.
CREATE TABLE fine_rates (
    space   TEXT NOT NULL,
    channel TEXT NOT NULL,
    number  BIGINT NOT NULL,
    set_by  TEXT NOT NULL,
    set_at  BIGINT NOT NULL,
    unit    TEXT NOT NULL,
    per     TEXT NOT NULL,
    missed  BIGINT NOT NULL,
    late    BIGINT NOT NULL,
    review  BIGINT NOT NULL,
    cap     BIGINT NOT NULL,
    cap_per TEXT NOT NULL,
    PRIMARY KEY (space, channel, number)
);

-- Payments and waivers. The charges themselves are worked out from the board.
CREATE TABLE fine_changes (
    space     TEXT NOT NULL,
    channel   TEXT NOT NULL,
    number    BIGINT NOT NULL,
    kind      TEXT NOT NULL,
    note      TEXT NOT NULL,
    made_by   TEXT NOT NULL,
    made_at   BIGINT NOT NULL,
    undone_by TEXT NOT NULL DEFAULT '',
    undone_at BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (space, channel, number)
);

CREATE TABLE fine_parts (
    space      TEXT NOT NULL,
    channel    TEXT NOT NULL,
    number     BIGINT NOT NULL,
    position   BIGINT NOT NULL,
    user_id    TEXT NOT NULL,
    -- 0 for a payment in advance.
    assignment BIGINT NOT NULL,
    is_review  BOOLEAN NOT NULL,
    amount     BIGINT NOT NULL,
    unit       TEXT NOT NULL,
    PRIMARY KEY (space, channel, number, position)
);

CREATE TABLE review_rules (
    space    TEXT NOT NULL,
    channel  TEXT NOT NULL,
    -- 0 where review has been turned off.
    days     BIGINT NOT NULL,
    required BOOLEAN NOT NULL,
    PRIMARY KEY (space, channel)
);

-- Solutions as they were when first reviewed, since comments name their lines.
CREATE TABLE reviewed_code (
    id       TEXT NOT NULL PRIMARY KEY,
    space    TEXT NOT NULL,
    channel  TEXT NOT NULL,
    user_id  TEXT NOT NULL,
    problem  TEXT NOT NULL,
    title    TEXT NOT NULL,
    judged   BOOLEAN NOT NULL,
    -- Nanoseconds and bytes, or 0 if they are not known.
    time     BIGINT NOT NULL,
    memory   BIGINT NOT NULL,
    language TEXT NOT NULL,
    code     TEXT NOT NULL
);
CREATE INDEX reviewed_code_author ON reviewed_code (space, user_id);

-- Whose code each member was given to read, after an assignment.
CREATE TABLE reviews (
    space    TEXT NOT NULL,
    channel  TEXT NOT NULL,
    number   BIGINT NOT NULL,
    user_id  TEXT NOT NULL,
    author   TEXT NOT NULL,
    code_id  TEXT NOT NULL,
    required BOOLEAN NOT NULL,
    given_at BIGINT NOT NULL,
    due_at   BIGINT NOT NULL,
    done_at  BIGINT NOT NULL,
    PRIMARY KEY (space, channel, number, user_id)
);

CREATE TABLE comments (
    code_id   TEXT NOT NULL,
    number    BIGINT NOT NULL,
    space     TEXT NOT NULL,
    user_id   TEXT NOT NULL,
    addressee TEXT NOT NULL,
    at        BIGINT NOT NULL,
    body      TEXT NOT NULL,
    PRIMARY KEY (code_id, number)
);
CREATE INDEX comments_addressee ON comments (space, addressee);
