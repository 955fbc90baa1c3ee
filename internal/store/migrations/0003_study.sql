-- A group is a space and a channel. A time of 0 means that it has not happened.

-- +goose Up
CREATE TABLE members (
    space     TEXT NOT NULL,
    channel   TEXT NOT NULL,
    user_id   TEXT NOT NULL,
    -- active, paused or left. One who has left is not put back by their own work.
    state     TEXT NOT NULL,
    joined_at BIGINT NOT NULL,
    PRIMARY KEY (space, channel, user_id)
);
CREATE INDEX members_user ON members (user_id);

CREATE TABLE assignments (
    space     TEXT NOT NULL,
    channel   TEXT NOT NULL,
    number    BIGINT NOT NULL,
    given_at  BIGINT NOT NULL,
    due_at    BIGINT NOT NULL,
    reminded  BOOLEAN NOT NULL DEFAULT FALSE,
    -- A cancelled one stays, so that its number is never another's.
    cancelled BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (space, channel, number)
);

CREATE TABLE tasks (
    space    TEXT NOT NULL,
    channel  TEXT NOT NULL,
    number   BIGINT NOT NULL,
    position BIGINT NOT NULL,
    problem  TEXT NOT NULL,
    title    TEXT NOT NULL,
    PRIMARY KEY (space, channel, number, position)
);

CREATE TABLE marks (
    space   TEXT NOT NULL,
    channel TEXT NOT NULL,
    user_id TEXT NOT NULL,
    number  BIGINT NOT NULL,
    problem TEXT NOT NULL,
    status  TEXT NOT NULL,
    PRIMARY KEY (space, channel, user_id, number, problem)
);

-- Every attempt, for the export. ref is what was attempted, so it counts once.
CREATE TABLE attempts (
    space   TEXT NOT NULL,
    user_id TEXT NOT NULL,
    ref     TEXT NOT NULL,
    channel TEXT NOT NULL,
    kind    TEXT NOT NULL,
    problem TEXT NOT NULL,
    result  TEXT NOT NULL,
    mistake TEXT NOT NULL,
    at      BIGINT NOT NULL,
    PRIMARY KEY (space, user_id, ref)
);
CREATE INDEX attempts_order ON attempts (space, at, user_id, ref);

-- The attempts summed up, so that a board never reads them.
CREATE TABLE standings (
    space     TEXT NOT NULL,
    channel   TEXT NOT NULL,
    user_id   TEXT NOT NULL,
    problem   TEXT NOT NULL,
    solved_at BIGINT NOT NULL,
    ticked_at BIGINT NOT NULL,
    tried_at  BIGINT NOT NULL,
    mistake   TEXT NOT NULL,
    PRIMARY KEY (space, channel, user_id, problem)
);

CREATE TABLE solutions (
    space    TEXT NOT NULL,
    channel  TEXT NOT NULL,
    problem  TEXT NOT NULL,
    user_id  TEXT NOT NULL,
    judged   BOOLEAN NOT NULL,
    at       BIGINT NOT NULL,
    language TEXT NOT NULL,
    code     TEXT NOT NULL,
    PRIMARY KEY (space, channel, problem, user_id)
);

CREATE TABLE skills (
    space     TEXT NOT NULL,
    user_id   TEXT NOT NULL,
    problem   TEXT NOT NULL,
    drill     TEXT NOT NULL,
    steps     INTEGER NOT NULL,
    run       INTEGER NOT NULL,
    asked     INTEGER NOT NULL,
    missed    INTEGER NOT NULL,
    last_at   BIGINT NOT NULL,
    reviews   INTEGER NOT NULL,
    review_at BIGINT NOT NULL,
    PRIMARY KEY (space, user_id, problem, drill)
);

-- A practice question is a quiz of one, for its owner alone.
CREATE TABLE questions (
    quiz          TEXT NOT NULL,
    position      BIGINT NOT NULL,
    total         INTEGER NOT NULL,
    space         TEXT NOT NULL,
    channel       TEXT NOT NULL,
    group_space   TEXT NOT NULL,
    group_channel TEXT NOT NULL,
    owner         TEXT NOT NULL,
    kind          TEXT NOT NULL,
    lang          TEXT NOT NULL,
    problem       TEXT NOT NULL,
    drill         TEXT NOT NULL,
    lasts         BIGINT NOT NULL,
    closes_at     BIGINT NOT NULL,
    closed        BOOLEAN NOT NULL DEFAULT FALSE,
    expires_at    BIGINT NOT NULL,
    body          TEXT NOT NULL,
    PRIMARY KEY (quiz, position)
);
CREATE INDEX questions_open ON questions (space, closes_at);
CREATE INDEX questions_group ON questions (group_space);
CREATE INDEX questions_expiry ON questions (expires_at);

CREATE TABLE answers (
    quiz     TEXT NOT NULL,
    position BIGINT NOT NULL,
    user_id  TEXT NOT NULL,
    choice   BIGINT NOT NULL,
    at       BIGINT NOT NULL,
    PRIMARY KEY (quiz, position, user_id)
);

-- Posts that are yet to be made. Whoever deletes a row makes its post.
CREATE TABLE schedule (
    space    TEXT NOT NULL,
    channel  TEXT NOT NULL,
    kind     TEXT NOT NULL,
    quiz     TEXT NOT NULL,
    -- An assignment's number, a question's position, or the daily quiz's time of day.
    number   BIGINT NOT NULL,
    platform TEXT NOT NULL,
    -- For a space that has set no language: that of whoever planned the post.
    lang     TEXT NOT NULL,
    meant_at BIGINT NOT NULL,
    -- Later than meant_at after a failure.
    try_at   BIGINT NOT NULL,
    tries    INTEGER NOT NULL,
    PRIMARY KEY (space, channel, kind, quiz, number)
);
CREATE INDEX schedule_due ON schedule (platform, try_at);
