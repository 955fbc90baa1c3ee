-- +goose Up
CREATE TABLE submissions (
    id         TEXT NOT NULL PRIMARY KEY,
    space      TEXT NOT NULL,
    channel    TEXT NOT NULL,
    -- Who asked for the verdict, and who wrote the program. A bot is no author.
    user_id    TEXT NOT NULL,
    author     TEXT NOT NULL,
    -- The message that holds the program, if one does.
    message_id TEXT NOT NULL,
    is_public  BOOLEAN NOT NULL,
    problem    TEXT NOT NULL,
    -- For a problem that is not built in: its title, and the space that added it if one did.
    title         TEXT NOT NULL,
    problem_space TEXT NOT NULL,
    -- What the judge is to do, if that is not to give a verdict.
    errand     TEXT NOT NULL,
    language   TEXT NOT NULL,
    -- The group that the author earns credit in.
    group_space   TEXT NOT NULL,
    group_channel TEXT NOT NULL,
    sent_at    BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    verdict    TEXT NOT NULL DEFAULT '',
    result     TEXT NOT NULL DEFAULT '',
    code       TEXT NOT NULL
);
CREATE INDEX submissions_message ON submissions (space, message_id);
CREATE INDEX submissions_group ON submissions (group_space);
CREATE INDEX submissions_expiry ON submissions (expires_at);

-- Submissions whose verdict has not been delivered yet.
CREATE TABLE judgings (
    id            TEXT NOT NULL PRIMARY KEY,
    space         TEXT NOT NULL,
    user_id       TEXT NOT NULL,
    lang          TEXT NOT NULL,
    -- Whether the group hears of an accepted program.
    announces     BOOLEAN NOT NULL,
    -- How far the judge has come, and how much of that the chat has been shown.
    stage         INTEGER NOT NULL,
    shown         INTEGER NOT NULL,
    -- The reply that shows it. It is NULL until its adapter has tried to post it.
    address       TEXT,
    tries         INTEGER NOT NULL,
    queued_at     BIGINT NOT NULL,
    -- Leases, which end by themselves if their process dies.
    judging_until BIGINT NOT NULL,
    showing_until BIGINT NOT NULL
);

-- The processes that judge, so that one that does not knows which languages to accept.
CREATE TABLE judges (
    id          TEXT NOT NULL PRIMARY KEY,
    languages   TEXT NOT NULL,
    alive_until BIGINT NOT NULL
);
