"""Exercise 3.4: a session that you could ship.

As it comes, `open_chat` resumes a conversation, and passes a quick test. Change it so that:

- a resumed chat follows the system prompt that is passed today;
- Bob cannot open Alice's chat, even if he knows its id;
- if the process dies in the middle of a turn, the messages so far have already been saved.

Customer ids here come from your login, and are safe to use in a key.

Check it with `workshop check 3.4`.
"""

from strands import Agent
from strands.session import SnapshotSessionManager


def open_chat(model, storage, customer: str, session_id: str, system_prompt: str) -> Agent:
    # --- your code starts here ---
    own = storage.namespace(f"chats/{customer}")
    session = SnapshotSessionManager(session_id, storage=own, save_latest_on="message")
    agent = Agent(model=model, session_manager=session, callback_handler=None)
    agent.system_prompt = system_prompt
    return agent
    # --- your code ends here ---
