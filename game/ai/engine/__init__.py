"""What every game's engine shares. An engine plays as master, gives hints and grades the review."""

import os

# The networks are tiny, so numpy's threads would only spin on a core that the window needs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
