"""Call the agent on AgentCore Runtime from your back end: python runtime_client.py ARN CUSTOMER MESSAGE"""

import json
import secrets
import sys

import boto3
from botocore.config import Config

CUSTOMER_HEADER = "X-Amzn-Bedrock-AgentCore-Runtime-Custom-Customer-Id"


class Chat:
    """One conversation. `customer` comes from your own sign-in, and None is a guest."""

    def __init__(self, arn, customer, session=None):
        self.arn, self.customer = arn, customer
        self.session = session or secrets.token_hex()  # Runtime wants 33 characters or more
        # By default boto3 gives up after a minute and sends the turn again, and its tools would run twice.
        config = Config(read_timeout=300, retries={"total_max_attempts": 1})
        self.client = boto3.client("bedrock-agentcore", region_name=arn.split(":")[3], config=config)
        # The call has no parameter for a header of our own.
        self.client.meta.events.register("before-sign.bedrock-agentcore.InvokeAgentRuntime", self._sign_in)

    def _sign_in(self, request, **_):
        if self.customer is not None:
            request.headers.add_header(CUSTOMER_HEADER, self.customer)

    def say(self, message):
        response = self.client.invoke_agent_runtime(
            agentRuntimeArn=self.arn,
            runtimeSessionId=self.session,
            contentType="application/json",
            payload=json.dumps({"prompt": message}),
        )
        answer = json.load(response["response"])
        if "error" in answer:
            raise RuntimeError(f"{answer['status']}: {answer['error']}")
        return answer["reply"]


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    arn, customer, message = sys.argv[1:]
    print(Chat(arn, customer).say(message))
