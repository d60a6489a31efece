"""What runs the course itself: exercises and their checks, notebooks, doctor and init."""

from workshop.course.folders import course_root, scratch
from workshop.course.progress import check, hint
from workshop.course.quizzes import quiz
from workshop.course.trying import run_exercise
from workshop.models.one_call import call_model
from workshop.scripted import ScriptedModel, tool_call

__all__ = [
    "ScriptedModel",
    "call_model",
    "check",
    "course_root",
    "hint",
    "quiz",
    "run_exercise",
    "scratch",
    "tool_call",
]
