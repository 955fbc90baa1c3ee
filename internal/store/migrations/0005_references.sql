-- A problem's bare id becomes the reference that it resolved to, in the stored form of ref.Problem.

-- +goose Up
-- From a personal space, a member could earn credit in one space for another's upload.
-- Where the id is also assigned, the credit stays with the task, as the board showed it.
CREATE TABLE borrowed_uploads (
    space   TEXT NOT NULL,
    user_id TEXT NOT NULL,
    id      TEXT NOT NULL,
    upload  TEXT NOT NULL,
    PRIMARY KEY (space, user_id, id)
);

-- This fails once problem_space is gone, so a process that loses the race to migrate rewrites nothing twice.
INSERT INTO borrowed_uploads (space, user_id, id, upload)
SELECT group_space, author, problem, 'upload(' || MIN(problem_space) || '):' || problem
FROM submissions s
WHERE group_space <> ''
GROUP BY group_space, author, problem
HAVING MIN(problem_space) = MAX(problem_space) AND MIN(problem_space) NOT IN ('', group_space)
    AND NOT EXISTS (SELECT 1 FROM tasks t WHERE t.space = s.group_space AND t.problem = s.problem);

UPDATE submissions SET problem = CASE
    WHEN problem_space <> '' THEN 'upload(' || problem_space || '):' || problem
    WHEN title = '' THEN 'builtin:' || problem
    ELSE 'folder:' || problem
END
WHERE problem <> '';

ALTER TABLE submissions DROP COLUMN problem_space;

-- Only built-in problems have had questions.
UPDATE questions SET problem = 'builtin:' || problem;
UPDATE skills SET problem = 'builtin:' || problem;

-- A folder may be called "builtin:moo", and keys are checked row by row. No id starts
-- with a space, so one in front keeps such a row out of the way until its turn.
UPDATE marks SET problem = ' ' || problem WHERE problem LIKE '%:%' AND problem NOT LIKE '%://%';
UPDATE standings SET problem = ' ' || problem WHERE problem LIKE '%:%' AND problem NOT LIKE '%://%';
UPDATE solutions SET problem = ' ' || problem WHERE problem LIKE '%:%' AND problem NOT LIKE '%://%';

UPDATE tasks SET problem = CASE
    WHEN problem LIKE '%://%' THEN 'link:' || problem
    WHEN problem IN ('moo', 'shell', 'message') THEN 'builtin:' || problem
    WHEN EXISTS (SELECT 1 FROM uploads u WHERE u.space = tasks.space AND u.id = tasks.problem AND u.archive_size > 0)
        THEN 'upload(' || space || '):' || problem
    ELSE 'folder:' || problem
END;

UPDATE marks SET problem = CASE
    WHEN problem LIKE '%://%' THEN 'link:' || problem
    WHEN problem IN ('moo', 'shell', 'message') THEN 'builtin:' || problem
    WHEN EXISTS (SELECT 1 FROM uploads u WHERE u.space = marks.space AND u.id = marks.problem AND u.archive_size > 0)
        THEN 'upload(' || space || '):' || problem
    ELSE 'folder:' || LTRIM(problem)
END;

UPDATE standings SET problem = CASE
    WHEN problem LIKE '%://%' THEN 'link:' || problem
    WHEN problem IN ('moo', 'shell', 'message') THEN 'builtin:' || problem
    WHEN EXISTS (SELECT 1 FROM uploads u WHERE u.space = standings.space AND u.id = standings.problem AND u.archive_size > 0)
        THEN 'upload(' || space || '):' || problem
    ELSE COALESCE(
        (SELECT b.upload FROM borrowed_uploads b WHERE b.space = standings.space AND b.user_id = standings.user_id AND b.id = standings.problem),
        'folder:' || LTRIM(problem))
END;

UPDATE solutions SET problem = CASE
    WHEN problem LIKE '%://%' THEN 'link:' || problem
    WHEN problem IN ('moo', 'shell', 'message') THEN 'builtin:' || problem
    WHEN EXISTS (SELECT 1 FROM uploads u WHERE u.space = solutions.space AND u.id = solutions.problem AND u.archive_size > 0)
        THEN 'upload(' || space || '):' || problem
    ELSE COALESCE(
        (SELECT b.upload FROM borrowed_uploads b WHERE b.space = solutions.space AND b.user_id = solutions.user_id AND b.id = solutions.problem),
        'folder:' || LTRIM(problem))
END;

UPDATE attempts SET problem = CASE
    WHEN problem LIKE '%://%' THEN 'link:' || problem
    WHEN problem IN ('moo', 'shell', 'message') THEN 'builtin:' || problem
    WHEN EXISTS (SELECT 1 FROM uploads u WHERE u.space = attempts.space AND u.id = attempts.problem AND u.archive_size > 0)
        THEN 'upload(' || space || '):' || problem
    ELSE COALESCE(
        (SELECT b.upload FROM borrowed_uploads b WHERE b.space = attempts.space AND b.user_id = attempts.user_id AND b.id = attempts.problem),
        'folder:' || problem)
END;

DROP TABLE borrowed_uploads;

-- An older moobot that is still running must fail, rather than write a bare id that nothing can read.
ALTER TABLE tasks ADD CONSTRAINT tasks_reference CHECK (problem LIKE '%:%' AND LOWER(problem) NOT LIKE 'http%');
ALTER TABLE marks ADD CONSTRAINT marks_reference CHECK (problem LIKE '%:%' AND LOWER(problem) NOT LIKE 'http%');
ALTER TABLE standings ADD CONSTRAINT standings_reference CHECK (problem LIKE '%:%' AND LOWER(problem) NOT LIKE 'http%');
ALTER TABLE solutions ADD CONSTRAINT solutions_reference CHECK (problem LIKE '%:%' AND LOWER(problem) NOT LIKE 'http%');
ALTER TABLE attempts ADD CONSTRAINT attempts_reference CHECK (problem LIKE '%:%' AND LOWER(problem) NOT LIKE 'http%');
ALTER TABLE questions ADD CONSTRAINT questions_reference CHECK (problem LIKE '%:%' AND LOWER(problem) NOT LIKE 'http%');
ALTER TABLE skills ADD CONSTRAINT skills_reference CHECK (problem LIKE '%:%' AND LOWER(problem) NOT LIKE 'http%');
