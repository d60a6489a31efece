"""Make text safe to show or save: no secrets, and nothing that a terminal would obey."""

import io
import os
import re
import sys

_SECRET_NAME = re.compile(r"(^|_)(API_?KEY|KEY|SECRET|TOKEN|PASSWORD|PGPASSWORD)($|_)")
_SECRET_SHAPE = re.compile(
    r"""
      \b(?:AKIA|ASIA)[A-Z0-9]{16}\b                                           # an AWS key id
    | \b(?:sk-|hf_|gh[pousr]_|github_pat_|ABSK|bedrock-api-key-)(?=[\w+/=-]{0,60}\d)[\w+/=-]{20,}
    | (?<=Bearer\ )[\w.~+/=-]{20,}
    | -----BEGIN[A-Z ]{0,20}PRIVATE\ KEY-----[\w\s+/=\\]*(?:-----END[A-Z ]{0,20}PRIVATE\ KEY-----)?
    """,
    re.VERBOSE | re.ASCII,
)
_URL_PASSWORD = re.compile(r"(://[^\s/:@]{0,200}:)[^\s/]{1,200}(?=@)")
_NAMED_SECRET = re.compile(  # api_key=..., "password": "..."
    r"""(
      (?:api[_-]?key|secret(?:_access_key)?|(?<!page)(?<!next)(?<!continuation)_token|password)
      (?!:\ [^\W\d_]+,?\ \w)  # plain words after a colon are prose: "my password: yesterday it worked"
      \\?["']?\ ?[=:]\ ?\\?["']?
    )[^\s"'\\,&]{8,}""",
    re.IGNORECASE | re.VERBOSE,
)
# Control characters but tab and newline, marks that reverse the text after them, and halves of a character.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def redact(text: str) -> str:
    """`text` without the secrets in the environment, or anything shaped like a key or a password."""
    secrets = [os.environ[name] for name in os.environ if _SECRET_NAME.search(name)]
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) >= (12 if secret.isalpha() else 8):  # "true" or "placeholder" is an ordinary word
            text = text.replace(secret, "[redacted]")
    text = _SECRET_SHAPE.sub("[redacted]", text)
    for pattern in (_URL_PASSWORD, _NAMED_SECRET):
        text = pattern.sub(r"\1[redacted]", text)
    return text


def safe(text: str) -> str:
    """`text` redacted, and with its control characters spelt out."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], redact(text).replace("\r\n", "\n"))


def forgive_encoding() -> None:
    """Let a terminal that is not UTF-8 get "?" for a character that it lacks, and not a crash."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
