ALTER TABLE games ADD COLUMN tags TEXT; -- JSON
ALTER TABLE games ADD COLUMN tree TEXT; -- JSON; NULL where `moves` says it all

-- The games of the library, as a search sees them. The rows are short, since a search reads them all.
-- A game that is played here gets its row when the library is next asked, because only then are its rules at hand.
CREATE TABLE records (
    game       INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    deleted    INTEGER NOT NULL DEFAULT 0,
    spec       TEXT NOT NULL,    -- as games.rules
    players    TEXT NOT NULL,    -- in lower case, a line each
    event      TEXT NOT NULL,    -- in lower case
    date       TEXT NOT NULL,    -- YYYY, YYYY-MM, YYYY-MM-DD or nothing
    score      TEXT NOT NULL,    -- 1-0, 0-1, 1/2-1/2 or *
    verdict    TEXT,             -- the winning side, 'draw' or NULL
    plies      INTEGER NOT NULL,
    version    INTEGER,          -- of the table that this row describes
    line_hash  INTEGER NOT NULL, -- of the rules, the start, the main line and the players
    whole_hash INTEGER NOT NULL  -- of the tags and annotations besides
) STRICT;
CREATE INDEX records_by_hash ON records (line_hash, whole_hash);

-- Where each position stood. Every import adds runs that are sorted by key, and cut into blocks of a page or so.
CREATE TABLE position_runs (
    run        INTEGER PRIMARY KEY,
    postings   INTEGER NOT NULL,
    least_game INTEGER NOT NULL,
    most_game  INTEGER NOT NULL
) STRICT;
CREATE TABLE position_blocks (
    run      INTEGER NOT NULL REFERENCES position_runs ON DELETE CASCADE,
    last_key INTEGER NOT NULL,
    postings BLOB NOT NULL,
    UNIQUE (run, last_key)
) STRICT;
CREATE TABLE move_codes (
    code INTEGER PRIMARY KEY,
    text TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE reviews (
    line   TEXT PRIMARY KEY, -- the rules, the start and the moves, a line each
    review TEXT NOT NULL     -- JSON
) STRICT;

CREATE TABLE cards (
    id       TEXT PRIMARY KEY,
    game     TEXT NOT NULL, -- its name, without options
    puzzle   TEXT,          -- JSON; NULL for one that comes with the program
    progress TEXT,          -- JSON; NULL until it is tried
    due_ms   INTEGER NOT NULL
) STRICT;

CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
