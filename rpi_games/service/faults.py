"""Faults of the service itself."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message

# These stand after a colon, where the kernel's own reason would.
LATER_RELEASE = Message("reason.later-release", "a later release owns it")
UNUSABLE_BACKUP = Message("reason.unusable-backup", "it is damaged or from a later release")

CONFIG_BROKEN = FaultKind(
    "config-broken",
    "The config has a mistake, so the cabinet runs on the last good one. {reason}",
    "Mend it, check it with `rpi-games config check`, and restart the service.",
)
SAVE_FAILED = FaultKind(
    "save-failed",
    "Nothing can be saved in {part}: {reason}. Play goes on, but a power cut would lose it.",
    "Free some space, or replace the card if it has turned read-only.",
)
SET_ASIDE = FaultKind(
    "saved-data-damaged",
    "Damaged data was set aside as {part}, and the cabinet went on without it.",
    "Restore a backup if you have one and have the card checked, then run `rpi-games acknowledge`.",
)
LOST = FaultKind(
    "saved-data-missing",
    "{part} has gone, and with it the record of play and the settings. A new one was begun.",
    "Restore a backup if you have one, then run `rpi-games acknowledge`.",
)
WRITTEN_AGAIN = FaultKind(
    "saved-data-deleted",
    "{part} was deleted or replaced while in use. It has been written again, whole.",
    "To start afresh, stop the service before you delete it. Run `rpi-games acknowledge`.",
)
TOO_NEW = FaultKind(
    "saved-data-too-new",
    "{part} was written by a later release. It is left untouched, so nothing is saved in it.",
    "Upgrade rpi-games, or move that file away and restart the service.",
)
UNREADABLE = FaultKind(
    "saved-data-unreadable",
    "{part} could not be read: {reason}. It is left untouched, so nothing is saved in it.",
    "Check its owner and the card, or move that file away. Then restart the service.",
)
RESTORE_FAILED = FaultKind(
    "restore-failed",
    "The restore that waits in {part} could not be finished: {reason}. Each start tries again.",
    "Run `sudo rpi-games restore` again with the same backup.",
)
THREAD_DIED = FaultKind(
    "thread-died",
    "The thread {part} ended with an error, so inputs may go unseen: {reason}.",
    "The watchdog restarts the service. If you started it by hand, start it again.",
)
MACHINE_RESTARTED = FaultKind(
    "machine-restarted",
    "This machine met an error in the program and was restarted: {reason}.",
    "It needs nothing from you. Please send the file from `rpi-games report` to the project.",
)
ALERT_FAILED = FaultKind(
    "alert-failed",
    "Alerts cannot be sent: {reason}. The cabinet keeps trying.",
    "Check the network, and webhook under [alerts] in the config.",
)
BACKUP_NO_FOLDER = FaultKind(
    "backup-folder-missing",
    "The daily backup cannot go to {part}, which is missing or read-only.",
    "Plug in the USB stick named BACKUPS, or check folder under [backups] in the config.",
)
BACKUP_FAILED = FaultKind(
    "backup-failed",
    "The daily backup to {part} failed: {reason}.",
    "Free some space there, or replace the USB stick. The cabinet tries again by itself.",
)
