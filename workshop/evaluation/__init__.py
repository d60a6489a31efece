"""Scenarios in YAML, played through an agent and checked against its requests, replies and memory."""

from workshop.evaluation.results import Result, TurnResult
from workshop.evaluation.running import assert_scenario, run_scenario, stand_in
from workshop.evaluation.scenario import Scenario, load_scenarios

__all__ = [
    "Result",
    "Scenario",
    "TurnResult",
    "assert_scenario",
    "load_scenarios",
    "run_scenario",
    "stand_in",
]
