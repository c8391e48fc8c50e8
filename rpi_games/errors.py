"""The errors that a person is meant to read."""


class BadInput(ValueError):
    """Something typed or saved is wrong. The message names the cause and the cure."""

    exit_status = 2


class Failure(Exception):
    """The request was sound but could not be carried out. The message says what to do."""

    exit_status = 1


class NotRunning(Failure):
    """No service answers on the control socket."""

    exit_status = 3
