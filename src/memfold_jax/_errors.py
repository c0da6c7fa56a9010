"""The one exception for faults that the user can mend."""


class InputError(ValueError):
    """Bad input. The message names the file, the place and the remedy; the command line exits 2."""


class Preempted(BaseException):
    """Training stopped on SIGTERM with its progress saved. Like `KeyboardInterrupt`, it is no `Exception`."""
