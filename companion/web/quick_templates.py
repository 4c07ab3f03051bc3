"""Jinja, less three costs that a tap would feel. Templates mean just what they would without this."""

from collections.abc import MutableMapping
from types import FunctionType, MethodType
from typing import Any

from flask.templating import Environment
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, Macro
from markupsafe import Markup, escape


class _Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline("escape = environment.escape")


class _Context(Context):
    def call(self, callee: Any, /, *args: Any, **named: Any) -> Any:
        """The usual way asks every callee, twice over, whether it wants the context."""
        if type(callee) is Macro:
            args = (self.eval_ctx, *args)
        elif type(callee) not in (FunctionType, MethodType) or hasattr(callee, "jinja_pass_arg"):
            return super().call(callee, *args, **named)
        named.pop("_block_vars", None)
        named.pop("_loop_vars", None)
        return callee(*args, **named)


class QuickTemplates(Environment):
    code_generator_class, context_class = _Compiler, _Context

    @staticmethod
    def escape(value: object) -> str:
        """Numbers and finished HTML, half of what a board holds, need no work."""
        return value if type(value) is Markup else str(value) if type(value) is int else escape(value)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **(d or {})}  # the usual ChainMap is slow to copy, and each render copies it
