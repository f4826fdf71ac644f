import os
import signal
import tempfile

# No test sees the user's own tables or settings.
_folder = tempfile.TemporaryDirectory()
os.environ["CUBEWRIGHT_CACHE_DIR"] = os.environ["XDG_CONFIG_HOME"] = _folder.name

# A shell starts a background job with SIGINT ignored, and its children inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
