-- This SQL runs on both SQLite and PostgreSQL. Times are Unix seconds.

-- +goose Up
CREATE TABLE user_settings (
    space         TEXT NOT NULL,
    user_id       TEXT NOT NULL,
    lang          TEXT NOT NULL DEFAULT '',
    -- What the platform last called them, so that a board needs no calls to it.
    name          TEXT NOT NULL DEFAULT '',
    hides_code    BOOLEAN NOT NULL DEFAULT FALSE,
    -- The group that work counts for when it is sent outside any.
    group_space   TEXT NOT NULL DEFAULT '',
    group_channel TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (space, user_id)
);
CREATE INDEX user_settings_user ON user_settings (user_id);

CREATE TABLE space_settings (
    space         TEXT NOT NULL PRIMARY KEY,
    lang          TEXT NOT NULL DEFAULT '',
    time_zone     TEXT NOT NULL DEFAULT '',
    -- Minutes from midnight.
    day_end       INTEGER NOT NULL DEFAULT 0,
    ignore_pastes BOOLEAN NOT NULL DEFAULT FALSE
);

-- Channels that do the opposite of their space's ignore_pastes.
CREATE TABLE paste_exceptions (
    space   TEXT NOT NULL,
    channel TEXT NOT NULL,
    PRIMARY KEY (space, channel)
);

CREATE TABLE organisers (
    space   TEXT NOT NULL,
    user_id TEXT NOT NULL,
    PRIMARY KEY (space, user_id)
);

-- Values too long to fit in a button.
CREATE TABLE inputs (
    space      TEXT NOT NULL,
    user_id    TEXT NOT NULL,
    digest     TEXT NOT NULL,
    body       TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (space, digest)
);
CREATE INDEX inputs_expiry ON inputs (expires_at);

CREATE TABLE replies (
    space      TEXT NOT NULL,
    channel    TEXT NOT NULL,
    message_id TEXT NOT NULL,
    user_id    TEXT NOT NULL,
    version    BIGINT NOT NULL,
    digest     TEXT NOT NULL,
    address    TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (space, channel, message_id)
);
CREATE INDEX replies_expiry ON replies (expires_at);

CREATE TABLE handled_events (
    event_key  TEXT NOT NULL PRIMARY KEY,
    expires_at BIGINT NOT NULL
);
CREATE INDEX handled_events_expiry ON handled_events (expires_at);
