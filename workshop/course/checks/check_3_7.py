"""Checks exercise 3.7, with boto3's real client on the emulator."""

from datetime import UTC, datetime, timedelta
from typing import Any

import boto3
from botocore.exceptions import ClientError

from workshop.course.checks import expect
from workshop.memory.agentcore.standin import Refusal, StandIn

TITLE = "Resume a long conversation from its events"
HINTS = (
    "A long chat has three surprises: there are several pages, they are not in time order, and "
    "not every payload item is something that the user or the assistant said.",
    'Call again with `nextToken=page["nextToken"]` for as long as a page has one. Sort only when you have '
    "all the pages. Inside one event, the items are already in order.",
    'After `events.sort(key=lambda event: event["eventTimestamp"])`, take `item.get("conversational", {})` '
    'for each payload item. Keep the roles USER and ASSISTANT, as `{"role": role.lower(), "content": '
    '[{"text": text}]}`.',
)


def check(exercise: Any) -> None:
    with StandIn(lag=0, page_size=5) as stand_in:
        session = boto3.Session("stand-in", "stand-in", region_name="us-west-2")
        client = session.client("bedrock-agentcore", endpoint_url=stand_in.url)
        memory_id = stand_in.service.create_memory({"name": "check", "eventExpiryDuration": 7})["memory"][
            "id"
        ]
        for turn in (0, 1, 9, 3, 4, 5, 6, 7, 8, 2, 10, 11):  # turn 2 was stored late
            payload = [_talk("USER", f"Question {turn}"), _talk("ASSISTANT", f"Answer {turn}")]
            if turn == 4:
                payload[1:1] = [{"blob": "a receipt"}, _talk("TOOL", "3 in stock")]
            when = datetime(2026, 5, 8, tzinfo=UTC) + timedelta(minutes=turn)
            client.create_event(
                memoryId=memory_id, actorId="ines", sessionId="s", eventTimestamp=when, payload=payload
            )

        messages = exercise.resume(client, memory_id, "ines", "s")
        wanted = [
            {"role": role, "content": [{"text": f"{text} {turn}"}]}
            for turn in range(12)
            for role, text in (("user", "Question"), ("assistant", "Answer"))
        ]
        expect(isinstance(messages, list), "a list of messages", repr(messages))
        expect(len(messages) == 24, "24 messages from 12 turns, on 3 pages", f"{len(messages)} messages")
        for index, (want, got) in enumerate(zip(wanted, messages, strict=True)):
            expect(got == want, f"message {index} is {want}", repr(got))

        stand_in.faults["ListEvents"] = Refusal(403, "AccessDeniedException", "Not allowed")
        try:
            messages = exercise.resume(client, memory_id, "ines", "s")
        except ClientError:
            return
        expect(False, "a read that fails raises its error", f"no error, and {len(messages)} messages")


def _talk(role: str, text: str) -> dict[str, Any]:
    return {"conversational": {"role": role, "content": {"text": text}}}
