"""Every route, read from the app itself, so that a new one cannot be missed."""

import html
import re


def every_request(app, match_id, token, game="card-cricket", competition_id="none"):
    values = {"match_id": match_id, "contest_id": match_id, "token": token, "game": game, "n": 1}
    values |= {"invitation": "guess", "job_id": "none", "asked": "any", "name": "icon.svg"}
    values["competition_id"] = competition_id
    for rule in app.url_map.iter_rules():
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            yield method, rule.build({name: values.get(name, 1) for name in rule.arguments})[1]


def hidden_fields(form_html):
    return {
        name: html.unescape(value)
        for name, value in re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form_html)
    }


def save_correction(phone, path, preview, way=0):
    """Press one of a preview's Save keys."""
    if preview.status_code == 303:
        preview = phone.get(preview.location)
    return phone.post(f"{path}/corrections", data=hidden_fields(preview.text.split("<form")[1 + way]))
