"""The database's tables, as each version has added to them."""

# Step n takes a database from version n to n + 1. A released step never changes.
MIGRATIONS = (
    """
    CREATE TABLE states (machine TEXT PRIMARY KEY, state TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE settings (
        machine TEXT, key TEXT, value TEXT NOT NULL, value_in_config TEXT NOT NULL,
        PRIMARY KEY (machine, key)
    ) WITHOUT ROWID;
    CREATE TABLE games (
        id INTEGER PRIMARY KEY, machine TEXT NOT NULL, position TEXT, first TEXT, result TEXT,
        level TEXT NOT NULL, opponent TEXT NOT NULL, ended TEXT NOT NULL, clock_set INTEGER NOT NULL
    );
    CREATE INDEX games_by_day ON games (clock_set, substr(ended, 1, 10), machine);
    CREATE INDEX games_by_result ON games (machine, opponent, level, result);
    CREATE TABLE counts (
        machine TEXT, kind TEXT, part TEXT, count INTEGER NOT NULL,
        PRIMARY KEY (machine, kind, part)
    ) WITHOUT ROWID;
    CREATE TABLE recording (
        id INTEGER PRIMARY KEY, machine TEXT NOT NULL, reel INTEGER NOT NULL, lines TEXT NOT NULL
    );
    CREATE INDEX recording_by_reel ON recording (machine, reel);
    """,
    # The saved games and the reels have a new form. The old ones are migrated as they are read.
    "",
    """
    ALTER TABLE states ADD COLUMN played_s REAL;
    ALTER TABLE games ADD COLUMN corrected INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN duration_s REAL;
    ALTER TABLE games ADD COLUMN order_known INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE games ADD COLUMN board TEXT;
    CREATE INDEX games_corrected ON games (machine) WHERE corrected;
    ALTER TABLE counts ADD COLUMN last_game INTEGER NOT NULL DEFAULT 0;
    INSERT INTO counts SELECT machine, 'recorded-game', '', count(*), 0 FROM games GROUP BY machine;
    UPDATE counts SET last_game = ifnull((
        SELECT count FROM counts AS played
        WHERE played.machine = counts.machine AND played.kind = 'recorded-game'
    ), 0);
    """,
    # SQLite does not notice a flipped bit within a value. An edit in SQL is somebody's wish, and
    # so drops the checksum.
    """
    CREATE TABLE checksums (game INTEGER PRIMARY KEY, crc INTEGER NOT NULL);
    CREATE TRIGGER game_added AFTER INSERT ON games
    BEGIN DELETE FROM checksums WHERE game = new.id; END;
    CREATE TRIGGER game_edited AFTER UPDATE ON games
    BEGIN DELETE FROM checksums WHERE game = new.id; END;
    ALTER TABLE states ADD COLUMN crc INTEGER;
    CREATE TRIGGER state_edited AFTER UPDATE OF state ON states
    WHEN new.crc = old.crc AND new.state != old.state
    BEGIN UPDATE states SET crc = NULL WHERE machine = new.machine; END;
    """,
    # A spell is a stretch of time with a fault, stopped by one, or closed. A note is JSON.
    """
    CREATE TABLE spells (
        machine TEXT, kind TEXT, began TEXT, clock_set INTEGER NOT NULL, duration_s REAL NOT NULL,
        PRIMARY KEY (machine, kind, began)
    ) WITHOUT ROWID;
    CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    """,
)
