-- +goose Up
-- What an assignment asks for, and where its problems came from. See study.Terms and study.Origin.
ALTER TABLE assignments ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE assignments ADD COLUMN any_of BIGINT NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN free BIGINT NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN fresh BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE assignments ADD COLUMN mock BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE assignments ADD COLUMN plan BIGINT NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN picker TEXT NOT NULL DEFAULT '';
ALTER TABLE assignments ADD COLUMN source TEXT NOT NULL DEFAULT '';
ALTER TABLE assignments ADD COLUMN query TEXT NOT NULL DEFAULT '';
ALTER TABLE assignments ADD COLUMN step BIGINT NOT NULL DEFAULT 0;
CREATE INDEX assignments_mock ON assignments (due_at) WHERE mock;

-- Assignments that are yet to start. A stopped plan stays, so that its number is never another's.
CREATE TABLE plans (
    space       TEXT NOT NULL,
    channel     TEXT NOT NULL,
    number      BIGINT NOT NULL,
    version     BIGINT NOT NULL,
    state       TEXT NOT NULL,
    series_name TEXT NOT NULL,
    picking     TEXT NOT NULL,
    lang        TEXT NOT NULL,
    -- The repeat. See study.Repeat.
    weekdays    BIGINT NOT NULL,
    fortnightly BOOLEAN NOT NULL,
    clock       BIGINT NOT NULL,
    lead_by     BIGINT NOT NULL,
    time_zone   TEXT NOT NULL,
    last_day    BIGINT NOT NULL,
    -- The next round, as in assignments.
    due_day     BIGINT NOT NULL,
    given_at    BIGINT NOT NULL,
    due_at      BIGINT NOT NULL,
    name        TEXT NOT NULL,
    any_of      BIGINT NOT NULL,
    free        BIGINT NOT NULL,
    fresh       BOOLEAN NOT NULL,
    mock        BOOLEAN NOT NULL,
    picker      TEXT NOT NULL,
    source      TEXT NOT NULL,
    query       TEXT NOT NULL,
    step        BIGINT NOT NULL,
    PRIMARY KEY (space, channel, number)
);

CREATE TABLE plan_tasks (
    space    TEXT NOT NULL,
    channel  TEXT NOT NULL,
    number   BIGINT NOT NULL,
    position BIGINT NOT NULL,
    problem  TEXT NOT NULL,
    title    TEXT NOT NULL,
    PRIMARY KEY (space, channel, number, position)
);

CREATE TABLE plan_pickers (
    space    TEXT NOT NULL,
    channel  TEXT NOT NULL,
    number   BIGINT NOT NULL,
    position BIGINT NOT NULL,
    user_id  TEXT NOT NULL,
    PRIMARY KEY (space, channel, number, position)
);

-- Standings since the start of an assignment that needs a fresh solve.
CREATE TABLE retakes (
    space     TEXT NOT NULL,
    channel   TEXT NOT NULL,
    number    BIGINT NOT NULL,
    user_id   TEXT NOT NULL,
    problem   TEXT NOT NULL,
    solved_at BIGINT NOT NULL,
    ticked_at BIGINT NOT NULL,
    tried_at  BIGINT NOT NULL,
    PRIMARY KEY (space, channel, number, user_id, problem)
);

-- When members were paused, or had left. until_at is 0 while that lasts.
CREATE TABLE absences (
    space    TEXT NOT NULL,
    channel  TEXT NOT NULL,
    user_id  TEXT NOT NULL,
    state    TEXT NOT NULL,
    from_at  BIGINT NOT NULL,
    until_at BIGINT NOT NULL,
    PRIMARY KEY (space, channel, user_id, state, from_at)
);

-- Until now, each summary marked the paused as excused. So a pause starts after the last of those.
INSERT INTO absences (space, channel, user_id, state, from_at, until_at)
SELECT space, channel, user_id, state, COALESCE((
    SELECT MAX(a.due_at) + 1 FROM assignments a
    WHERE a.space = m.space AND a.channel = m.channel AND NOT a.cancelled AND NOT EXISTS (
        SELECT 1 FROM schedule s WHERE s.space = a.space AND s.channel = a.channel AND s.number = a.number AND s.kind = 'summary')
), joined_at), 0
FROM members m WHERE state = 'paused';

-- When someone left was not kept. Their last work stands in, so that nothing later is held against them.
INSERT INTO absences (space, channel, user_id, state, from_at, until_at)
SELECT space, channel, user_id, state, COALESCE((
    SELECT MAX(CASE WHEN s.tried_at > s.ticked_at THEN s.tried_at ELSE s.ticked_at END) FROM standings s
    WHERE s.space = m.space AND s.channel = m.channel AND s.user_id = m.user_id
), joined_at), 0
FROM members m WHERE state = 'left';
