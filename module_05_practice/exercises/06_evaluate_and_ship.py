"""Exercise 5.6: write a scenario that can fail.

A test is worth what it catches. The agent under test makes four promises. It remembers a customer in their
next chat. A correction replaces the old value, which is no longer sent. What it is told to forget is gone
from its requests, and nothing else is. And when it does not know, it says so. It is scripted, and understands
three sentences, about any subject:

    My town is York.    Noted.
    What is my town?    York.  (or: I do not know.)
    Forget my town.     Forgotten.

One build of it keeps the promises, and six each break one in some way. Extend SCENARIOS until the good build
passes and all six fail. Think of the ways before you run this file, which names those that slip through.
docs/evaluation.md explains the keys.

Check it with `workshop check 5.6`.
"""

# --- your code starts here ---
SCENARIOS = """
- name: a customer is remembered
  sessions:
  - - say: My town is York.
    - say: What is my town?
      reply_has: [York]
"""
# --- your code ends here ---


if __name__ == "__main__":
    from workshop.course.checks.check_5_6 import FAULTS, failures

    print("The good build:", "; ".join(failures(SCENARIOS)) or "passes")
    for fault, description in FAULTS.items():
        print("caught" if failures(SCENARIOS, fault) else "MISSED", "a build that", description)
