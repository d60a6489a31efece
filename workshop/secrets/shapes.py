"""What a text's shape gives away, with no model: some secrets, and many numbers that are none."""

import re
from collections.abc import Iterator

from phonenumbers import Leniency, PhoneNumberMatcher
from stdnum import ean, imei, luhn

from workshop.safe import redact

HIDDEN = "[redacted]"

_DIGIT_GROUPS = re.compile(r"\d+(?:[\W_]{1,3}\d+)*")
# The first digits and the length that each network issues. An IMEI has a card's check digit too, but of
# cards only American Express has its 15 digits.
_ISSUED = re.compile(r"(?:2[2-7]|35|[4-6]\d)\d{14}|3[47]\d{13}|3[068]\d{12}|[4-6]\d{18}")
_AS_PRINTED = ([4, 4, 4, 4, 3], [4, 4, 4, 4], [4, 6, 5], [4, 6, 4], [4, 4, 4, 3], [19], [16], [15], [14])
_SOCIAL_SECURITY = re.compile(r"(?<![\w-])\d{3}-\d\d-\d{4}(?![\w-])")

_PARCEL = r"1Z[0-9A-Z]{16} | [A-Z]{2}\d{9}[A-Z]{2} | 9[2-5]\d\d(?:\ ?\d{4}){4}\ ?\d\d"  # UPS, post, USPS
_ORDINARY = re.compile(
    rf"""(?<![^\s("'])(?:
        {_PARCEL}
      | \#\d+ | [A-Z]{{1,4}}(?:-\d+)+ | \d{{3}}-\d{{7}}-\d{{7}}     # an order, a ticket, an invoice
      | \d{{4}}-\d\d-\d\d | \d\d?[/.]\d\d?[/.](?:19|20)?\d\d        # a date
      | (?:19|20)\d\ds? | \d\d?:\d\d(?:[ap]m)?                      # a year, a time
      | (?i:[A-Z]{{1,2}}\d[A-Z\d]?\ ?\d[A-Z]{{2}})                  # a British postcode
      | [A-Z]\d[A-Z]\ ?\d[A-Z]\d | [A-Z]{{2}}\ \d{{5}}(?:-\d{{4}})? # a Canadian one, a state and ZIP code
      | [$£€¥₹]\d[\d,.]* | \d{{1,3}}(?:,\d{{3}})+ | \d+[.,]\d\d     # an amount
      | \d+(?:\.\d+)?(?:[a-z]{{1,2}}|[%€])                          # a measure
      | [\w.+-]{{1,64}}@[\w-]+(?:\.[a-z]+)+                         # an email address
    )(?=[.,;:!?)"']*(?:\s|$))""",
    re.VERBOSE,
)
_REGIONS = ("US", "GB")  # for a phone number that has no country code
_PHONE_DIGITS = 10  # fewer may as well be a code
# Four digits, or a longer word in which a letter meets a digit or a symbol.
_CODE = re.compile(r"\d(?:[#*-]?\d){3}|^(?=.{6}).*?(?:[^\W\d]-?\d|\d[^\W\d]|\w[!@#$%^&*_:]+\w)")


def hide(text: str) -> str:
    """`text` without card numbers, US social security numbers, or anything shaped like a key."""
    return redact(_SOCIAL_SECURITY.sub(HIDDEN, _DIGIT_GROUPS.sub(_without_cards, text)))


def unexplained(text: str) -> list[str]:
    """The words of `text`, but for phone, order and parcel numbers, dates, postcodes and the like."""
    text = _ORDINARY.sub("", text)
    for region in _REGIONS:
        for phone in PhoneNumberMatcher(text, region, Leniency.POSSIBLE):
            if len(_digits(phone.raw_string)) >= _PHONE_DIGITS:
                text = text.replace(phone.raw_string, "")
    text = _DIGIT_GROUPS.sub(_without_product_numbers, text)
    return re.sub(r"(?<=\d) (?=\d)", "", text).split()  # "583 201" is one number


def is_code(word: str) -> bool:
    """Whether `word` is a number or a jumble that could unlock something."""
    return bool(_CODE.search(word))


def _without_product_numbers(run: re.Match[str]) -> str:
    number = _digits(run[0])
    is_imei = len(number) == 15 and imei.is_valid(number)
    is_barcode = len(number) == 13 and ean.is_valid(number)
    return "" if is_imei or is_barcode else run[0]


def _without_cards(run: re.Match[str]) -> str:
    """A run of digit groups may hold an expiry date or a quantity beside a card, or two cards."""
    text = run[0]
    if re.fullmatch(_PARCEL, text, re.VERBOSE):
        return text
    if _is_card(text) and not run.string.endswith("+", 0, run.start()):
        return HIDDEN
    kept, position = [], 0
    for start, end in _printed_cards(text):
        if start >= position:
            kept += [text[position:start], HIDDEN]
        position = max(position, end)  # of two that overlap, either may be the real one
    return "".join([*kept, text[position:]])


def _printed_cards(text: str) -> Iterator[tuple[int, int]]:
    groups = list(re.finditer(r"\d+", text))
    sizes = [len(group[0]) for group in groups]
    for first, group in enumerate(groups):
        for layout in _AS_PRINTED:
            if sizes[first : first + len(layout)] == layout:
                end = groups[first + len(layout) - 1].end()
                if _is_card(text[group.start() : end]):
                    yield group.start(), end


def _is_card(text: str) -> bool:
    number = _digits(text)
    return bool(_ISSUED.fullmatch(number)) and luhn.is_valid(number)


def _digits(text: str) -> str:
    """In ASCII, whatever script they were typed in."""
    return "".join(str(int(digit)) for digit in re.findall(r"\d", text))
