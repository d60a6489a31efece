# %% [markdown]
# # 3.5 Sessions beyond one machine
#
# On AWS Lambda, or behind any load balancer, Alice's second message may reach a machine that never saw her
# first. Its memory is empty, and so is its disk. **Where does the conversation live then?**
#
# It lives in a storage that every machine can reach. You will run one chat across separate processes on S3,
# move it to other databases, and count what each turn costs.
#
# ```text
# message 1 --> process A -- read, write --+     the bucket
#                                          +-->  chats/...   expires
# message 2 --> process B -- read, write --+     memory/...  stays
# ```

# %% [markdown]
# ## A bucket
#
# You need no AWS account. `start_local_aws` starts [moto](https://github.com/getmoto/moto), an **emulator**
# of S3 and DynamoDB, on this machine and points boto3 at it until Python ends. `S3Storage` is Strands' own
# class, and has the same methods as the `LocalFileStorage` of the last lesson.

# %%
from strands.storage import S3Storage

from workshop.storage import start_local_aws, wait

aws = start_local_aws()
bucket = S3Storage(aws.bucket, region_name="us-east-1")
print("objects in the bucket:", wait(bucket.list("")))

# %% [markdown]
# ## A handler that keeps nothing
#
# A Lambda function gets an event and returns a reply. This one builds its agent afresh for every event. In
# a real service the customer comes from the verified login, as in lesson 3.3. The program's last line plays
# Lambda's part: it reads an event, and prints what the handler returns.

# %%
HANDLER = """
import json, os, sys
from strands import Agent
from strands.session import SnapshotSessionManager
from strands.storage import S3Storage
from workshop import get_model

def handler(event, context=None):
    bucket = S3Storage(os.environ["BUCKET"], region_name="us-east-1")
    storage = bucket.namespace("chats/" + event["customer"])
    session = SnapshotSessionManager(event["session"], storage=storage)
    agent = Agent(model=get_model(), session_manager=session, callback_handler=None)
    restored = len(agent.messages)
    return {"restored": restored, "reply": str(agent(event["text"])).strip()}

print(json.dumps(handler(json.loads(sys.argv[1]))))
"""

# %% [markdown]
# To be sure that it keeps nothing, give each event a process of its own, in a new empty folder.

# %%
import json
import os
import subprocess
import sys

from workshop.course import scratch


def invoke(text):
    event = json.dumps({"customer": "alice", "session": "return-1", "text": text})
    os.environ["BUCKET"] = aws.bucket
    output = subprocess.check_output([sys.executable, "-c", HANDLER, event], cwd=scratch())
    return json.loads(output)


# %% [markdown]
# > **Predict.** The two processes share no memory and no folder. Will the second know the code?

# %%
CODE = "RX-7141"
for key in wait(bucket.list("")):  # so that this cell always starts a new chat
    wait(bucket.delete(key))

first = invoke(f"My voucher code is {CODE}. Please just say OK.")
second = invoke("What is my voucher code?")
key = wait(bucket.list("chats/"))[0]

print(first, second, key, sep="\n")

# %% tags=["answer"]
assert (first["restored"], second["restored"]) == (0, 2), "Expected 0, then 2 restored. Use one session id."
assert CODE in second["reply"], f"Expected {CODE} in the reply. Choose a code that looks like one."

# %% [markdown] tags=["answer"]
# Yes, the second process knows the code. All that passed between the two is that one object in the bucket.

# %% [markdown]
# > **Try it.** Add a third `invoke` to that cell, and print it. How many messages does it restore?
#
# ## Change the storage
#
# A `Storage` is only four methods over keys and bytes (`write`, `read`, `delete` and `list`), so nearly any
# database can be one. This course's `open_storage` makes one from a URL, so that a setting can choose it.
#
# | URL | Its class comes from | Choose it when |
# |---|---|---|
# | `s3://BUCKET/PREFIX` | Strands | you want the least to run, and chats of any size |
# | `dynamodb://TABLE` | the `strands-dynamodb-storage` package | a chat fits in a 400 KB item |
# | `postgresql://...`, `sqlite:///PATH` | this course, and you in the exercise | you already run one |
# | `redis://...` | this course | you want the quickest, and have set it to save to disk |
#
# To see what a turn asks of a database, write a storage that passes each call on to another, and notes it.


# %%
class Watched:
    def __init__(self, storage):
        self.storage = storage
        self.calls = []

    async def read(self, key):
        self.calls.append("read")
        return await self.storage.read(key)

    async def write(self, key, data):
        self.calls.append("write")
        await self.storage.write(key, data)

    async def delete(self, key):
        self.calls.append("delete")
        await self.storage.delete(key)

    async def list(self, query=""):
        self.calls.append("list")
        return await self.storage.list(query)


# %% [markdown]
# Now move Alice's chat in the middle of the conversation. Copy its one object to each database, and carry on
# there. The copy's key starts with `session/`, which is where Strands looks when you give it no namespace.
#
# > **Predict.** There are four messages to restore, or six after the Try it. How many calls will the turn
# > make to the database?

# %%
from strands import Agent
from strands.session import SnapshotSessionManager

from workshop import XRay, get_model
from workshop.storage import open_storage

URLS = [f"s3://{aws.bucket}/copy", f"dynamodb://{aws.table}", f"sqlite:///{scratch()}/shop.db"]
snapshot = wait(bucket.read(key))
xray, made = XRay(get_model()), []

for url in URLS:
    storage = open_storage(url)
    wait(storage.write(key.replace("chats/alice/", "session/"), snapshot))
    watched = Watched(storage)
    session = SnapshotSessionManager("return-1", storage=watched)
    Agent(model=xray, session_manager=session, callback_handler=None)("What was that code again?")
    made.append(watched.calls)
    print(f"{url.split(':')[0]:9}", watched.calls, len(xray.last.messages), "messages sent")

# %% tags=["answer"]
assert all(CODE in call for call in xray.calls), "Expected the code in each request. Run the S3 chat again."
assert all(calls == ["read", "write"] for calls in made), "Expected two calls each. Take only one turn."

# %% [markdown] tags=["answer"]
# A turn makes two calls, one read and one write, however long the chat is. So it waits for two round trips to
# the database, which is seldom much beside the seconds that a model takes. The object that they carry does
# grow with the chat, which is one more reason to trim a history.

# %% [markdown]
# Tutorials often use `S3SessionManager` here. It is **deprecated** in favour of what you have just run, and
# one turn shows why: it writes an object for each message, and must read each one back.

# %%
import warnings

from strands.session import S3SessionManager

for name in wait(bucket.list("old/")):
    wait(bucket.delete(name))
with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
    session = S3SessionManager("return-1", bucket=aws.bucket, prefix="old")
    Agent(model=xray, session_manager=session, callback_handler=None)(f"My voucher code is {CODE}.")

print([name.split("/")[-1] for name in wait(bucket.list("old/"))])

# %% [markdown]
# ## Let old chats go
#
# Customer memory must reach every machine too, and the same bucket can hold it. But the two should not last
# equally long: Alice's shoe size is useful next year, and the words of this chat are not.
#
# A bucket keeps everything for ever, unless a **lifecycle rule** says otherwise. A rule matches a prefix, so
# give chats one prefix and memory another.

# %%
import boto3

s3 = boto3.client("s3", region_name="us-east-1")
rule = {"ID": "old-chats", "Status": "Enabled", "Filter": {"Prefix": "chats/"}, "Expiration": {"Days": 30}}
s3.put_bucket_lifecycle_configuration(Bucket=aws.bucket, LifecycleConfiguration={"Rules": [rule]})

stored = s3.get_bucket_lifecycle_configuration(Bucket=aws.bucket)["Rules"][0]
print(stored["Filter"], stored["Expiration"])
assert key.startswith(stored["Filter"]["Prefix"]), "Expected the rule to cover the chat. Check its prefix."

# %% [markdown]
# Each turn rewrites the snapshot, so the thirty days count from the chat's last message. Take care with two
# things. That call replaces all of a bucket's rules, so on a real bucket read the others first and write them
# back, as `workshop.storage.set_retention` does. And with no namespace, Strands puts chat text under two
# prefixes, `session/` and `context/`, so each needs a rule.
#
# ## Where state lives
#
# AgentCore Runtime, in this table, is AWS's service for hosting agents.
#
# | You run on | What is still there for the next request | So keep sessions in |
# |---|---|---|
# | One server | its disk | files or SQLite |
# | Lambda | nothing reliable: memory and `/tmp` last only while an instance is reused | S3 or DynamoDB |
# | AgentCore Runtime | memory and disk, until the runtime session ends | S3, or AgentCore Memory (3.7) |
# | The same, with persistent session storage | files only, until 14 idle days or a new version | the same |
# | Machines that share a filesystem, such as EFS | the files | files there, or any of the above |
#
# ## Limits
#
# - Two events for one session at the same moment both read the same snapshot, and the later write wins.
#   The lock of lesson 3.4 covers one machine only. Across machines, send a session's messages through one
#   queue, such as an SQS FIFO queue with the session as its message group.
# - The emulator checks no permissions, its speed says nothing about AWS's, and nothing has waited thirty
#   days. [docs/aws.md](../docs/aws.md) has the set-up for a real account.
#
# ## Recap
#
# - A handler that keeps nothing can run anywhere, because its session is in a storage that all machines
#   reach.
# - A turn costs one read and one write, and any class with a storage's four methods can serve them.
# - Keep chats and memory under different prefixes, so that a lifecycle rule can expire only the chats.
#
# ## In your own project
#
# This is the whole Lambda function. It takes the user's id from API Gateway's verified token.
#
# ```python
# import json, os
# from strands import Agent
# from strands.session import SnapshotSessionManager
# from strands.storage import S3Storage
#
# def handler(event, context):
#     user = event["requestContext"]["authorizer"]["jwt"]["claims"]["sub"]
#     body = json.loads(event["body"])
#     storage = S3Storage(os.environ["BUCKET"]).namespace(f"chats/{user}")
#     agent = Agent(model=model, session_manager=SnapshotSessionManager(body["session"], storage=storage))
#     return {"reply": str(agent(body["text"]))}
# ```
#
# ## Exercise
#
# Write a `Storage` of your own, in
# [exercises/05_beyond_one_machine.py](../module_03_memory/exercises/05_beyond_one_machine.py).
# Then run this cell. Stuck? Run `hint("3.5")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("3.5")

# %% [markdown]
# ## Sources
#
# - The Twelve-Factor App, [Processes](https://12factor.net/processes).
# - AWS, [S3 Lifecycle](https://docs.aws.amazon.com/AmazonS3/latest/userguide/object-lifecycle-mgmt.html).
#
# Next: [3.6 Long-term and episodic memory](../notebooks/3_6_long_term_memory.ipynb)
