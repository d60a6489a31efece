"""Exercise 5.1: a shortlist that is kind to the cache.

Definitions open the request, so any change to their list makes the whole history fresh again. The starter
sends each message's nearest tools and no others. So the list changes on almost every turn, and "Yes, do that"
loses the tool that it meant.

Mend `choose`. A message must get all of its nearest tools, and a request may hold CAP at most. While the
loaded and the nearest tools all fit, keep them all. When they do not, drop whichever others you like. Change
the list only when you must.

Check it with `workshop check 5.1`.
"""

CAP = 5


def choose(loaded: list[str], nearest: list[str]) -> list[str]:
    """The names of the tools to send now, in order. `loaded` is what this returned on the turn before.

    `nearest` has up to three names, best first.
    """
    # --- your code starts here ---
    return nearest
    # --- your code ends here ---


if __name__ == "__main__":
    loaded = []
    for message, nearest in [
        ("Where is my parcel?", ["track_parcel", "track_return"]),
        ("And the one that I sent back?", ["track_return", "track_parcel"]),
        ("Has my refund gone out?", ["get_refund_status", "track_return"]),
        ("Yes, do that.", []),
        ("Is the parcel here yet?", ["track_parcel", "track_return"]),
        ("Can you mend my watch?", ["get_repair_status", "get_warranty_end", "get_spare_parts"]),
    ]:
        before, loaded = list(loaded), choose(loaded, nearest)
        print(f"{'cached' if loaded == before else 'FRESH':7}{message:31}{', '.join(loaded)}")
