import pytest
from flask.templating import Environment
from jinja2 import pass_context
from markupsafe import Markup

from companion.web.quick_templates import QuickTemplates

SOURCE = """
{% macro wrap(text) %}<b>{{ text }}{{ caller() if caller }}</b>{% endmacro %}
{% block one %}{% for n in range(2) %}{% set here = n %}
{{ peek() }} {{ twice(value) }}{% endfor %}{% endblock %}
{{ value }} {{ wrap(value) }} {% call wrap(text=value) %}{{ value ~ wrap(1) }}{% endcall %} {{ nothing }}
"""


@pytest.mark.parametrize("value", ["<i>'&\"", Markup("<i>"), 7, True, 1.5, ["<"]])
def test_quick_templates_draw_what_jinja_would(app, value):
    facts = {"value": value, "twice": lambda each: each * 2, "peek": pass_context(lambda seen: seen["here"])}
    ours, usual = (kind(app, autoescape=True).from_string(SOURCE) for kind in (QuickTemplates, Environment))
    assert ours.render(facts) == usual.render(facts)
