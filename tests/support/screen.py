"""A whole page under AppTest, worked by its labels, for flows in which no browser has a part."""

import html
import json
import re
from base64 import b64decode
from urllib.parse import parse_qsl, urlsplit

from streamlit.testing.v1 import AppTest
from streamlit.testing.v1.element_tree import Widget
from streamlit.util import calc_hash

_PROSE = ("title", "header", "subheader", "markdown", "caption", "toast")
_ALERTS = ("info", "success", "warning", "error")


def _script():
    from trainer.ui.shell import frame

    frame.show()


def _page_hash(path):
    return calc_hash(path.lstrip("/") or "home")


def _from_markdown(source):
    return re.sub(r"\\(.)|:\w+(?:-\w+)?\[|[*\]]", r"\1", source)


def _from_html(source):
    source = re.sub(r"(?s)<style.*?</style>", "", source)
    source = re.sub(r"</\w+>(?=[.,])", "", source)
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", source)).split())


def _is_component(node, name):
    return node.type == "bidi_component" and node.proto.component_name == name


def _markup(node):
    if _is_component(node, "class_panel"):
        return json.loads(node.proto.json)["html"]
    return node.proto.body if node.type == "html" else ""


def _words(node):
    if markup := _markup(node):
        return _from_html(markup)
    if node.type in (*_PROSE, *_ALERTS):
        return _from_markdown(node.value)
    return " ".join(_from_markdown(getattr(node, "label", None) or "").split())


def _labeled(widgets, words):
    labels = [(_words(each), each) for each in widgets]
    whole = [each for label, each in labels if label == words]
    found = whole or [each for label, each in labels if label.startswith(words)]
    assert found, f"“{words}” is not among {[label for label, _ in labels]}"
    return found


class Screen:
    def __init__(self, address, before_run):
        self.address, self._before_run = urlsplit(address), before_run
        self._open(dict(parse_qsl(self.address.query)))

    def _open(self, query):
        self.app = AppTest.from_function(_script, default_timeout=60)
        self.app.query_params.update(query)
        # Its switch_page() finds "my-class" only after it has run some other page.
        self.app._page_hash = _page_hash(self.address.path)
        self.run()

    def reload(self):
        self._open(self.app.query_params)

    def is_at(self, path):
        return self.app._finished_page_script_hash == _page_hash(path)

    def run(self):
        self._before_run()
        self.app.run()
        assert not self.app.exception

    @property
    def lines(self):
        """Gives the words of each element, without their markup."""
        return [words for node in self.app if (words := _words(node))]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def alerts(self):
        return [_words(node) for node in self.app if node.type in _ALERTS]

    @property
    def buttons(self):
        return [_words(each) for each in self.app.button]

    @property
    def sections(self):
        return [_words(each) for each in self.app.expander]

    @property
    def markup(self):
        return "".join(map(_markup, self.app))

    @property
    def run_id(self):
        """Gives the run that the pad is mounted on."""
        (pad,) = (node for node in self.app if _is_component(node, "answer_pad"))
        return json.loads(pad.proto.json)["run"]

    @property
    def download(self):
        """Gives the file that the browser is told to save."""
        (file,) = (node for node in self.app if _is_component(node, "save_file"))
        return b64decode(json.loads(file.proto.json)["base64"])

    @property
    def leaves_for(self):
        """Gives the address that the browser is told to load."""
        (link,) = (node for node in self.app if _is_component(node, "navigate"))
        return json.loads(link.proto.json)

    def texts(self, tag):
        """Gives the words in each such element of the page's HTML. It may not hold its like."""
        found = re.findall(rf"(?s)<{tag}\b[^>]*>(.*?)</{tag}>", self.markup)
        return [_from_html(each) for each in found]

    def field(self, label):
        (found,) = _labeled((node for node in self.app if isinstance(node, Widget)), label)
        return found

    def fill(self, label, value):
        (field := self.field(label)).set_value(value)
        if not field.form_id:
            self.run()

    def choose(self, label, option):
        self.field(label).select_index(self.field(label).options.index(option))
        self.fill(label, self.field(label).value)

    def press(self, words, at=-1):
        """Presses a button by its words, or its first words. Of several, a dialog's is the last."""
        _labeled(self.app.button, words)[at].click()
        self.run()

    def upload(self, name, content):
        self.app.file_uploader[0].set_value((name, content, "text/plain"))
        self.run()
