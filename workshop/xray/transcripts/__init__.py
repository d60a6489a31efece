"""Read what somebody saved, and give the calls behind it.

`files` finds the format. `traces`, `claude_code`, `text` and `chats` each read one family of formats, with
`blocks` for what they share, and all give a `Transcript`.
"""

from workshop.xray.transcripts.files import read_file, read_transcript
from workshop.xray.transcripts.transcript import Transcript

__all__ = ["Transcript", "read_file", "read_transcript"]
