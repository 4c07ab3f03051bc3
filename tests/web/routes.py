"""Every route, read from the app itself, so that a new one cannot be missed."""

import html
import re
from html.parser import HTMLParser


def every_request(app, match_id, token, game="card-cricket", competition_id="none"):
    values = {"match_id": match_id, "contest_id": match_id, "token": token, "game": game, "n": 1}
    values |= {"invitation": "guess", "job_id": "none", "asked": "any"}
    values["competition_id"] = competition_id
    for rule in app.url_map.iter_rules():
        values["name"] = "icon.svg" if rule.endpoint == "asset" else "runs-table"
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            choices = re.search(r"<any\((.*)\)", rule.rule)
            for what in re.findall(r"[\w-]+", choices[1]) if choices else [None]:
                given = values | {"what": what}
                yield method, rule.build({name: given.get(name, 1) for name in rule.arguments})[1]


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


class Form(HTMLParser):
    """The form of a page that has a key with these words, as a browser would hold it and send it."""

    def __init__(self, page, key):
        super().__init__()
        self.fields, self.keys, self._open = {}, {}, None
        self.feed(next(part for part in re.findall(r"<form.*?</form>", page.text, re.S) if key in part))

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.action = given["action"]
        elif tag in ("button", "textarea"):
            self._open = tag, given, []
        elif tag == "input" and ("checked" in given or given.get("type") not in ("radio", "checkbox")):
            self.fields[given["name"]] = given.get("value", "")
        elif tag == "select":
            self._select = given["name"]
        elif tag == "option" and "selected" in given:
            self.fields[self._select] = given["value"]

    def handle_data(self, data):
        if self._open:
            self._open[2].append(data)

    def handle_endtag(self, tag):
        if self._open and self._open[0] == tag:
            (_, given, text), self._open = self._open, None
            if tag == "textarea":
                self.fields[given["name"]] = "".join(text)
            else:
                self.keys[" ".join("".join(text).split())] = given

    def press(self, phone, key, **typed):
        self.fields |= typed
        pressed = next(given for words, given in self.keys.items() if words.startswith(key))
        own = {pressed["name"]: pressed["value"]} if "name" in pressed else {}
        return phone.post(pressed.get("formaction", self.action), data=self.fields | own)


def press(phone, page, key, **typed):
    return Form(page, key).press(phone, key, **typed)
