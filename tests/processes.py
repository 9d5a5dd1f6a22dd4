"""Mishaps for a child process."""

import os
import time


class DiesWhileStarting:
    """As a child's work, it ends the process before that has taken its end of the pipe."""

    def __reduce__(self):
        return os._exit, (1,)


def deaf_to_its_pipe(pipe):
    time.sleep(120)
