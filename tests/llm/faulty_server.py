"""A model server on loopback that misbehaves on request. It speaks Ollama's API and the OpenAI-style one.

with FaultyServer() as server:
    server.fault = "503"                # every chat from now on; None mends it
    server.next_faults += ["cut", None, "hang"]   # or one chat each, in turn
    server.answer = lambda request: "Fine"        # by default it repeats the prompt's last example
    server.stop(); server.start()       # down, and up again on the same port
    ... --host server.url --model server.model    # or server.url + "/v1"
"""

import hashlib
import json
import math
import re
import socket
import tempfile
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import takewhile

import gguf

from game.llm.abilities import CHOICE, SEQUEL

ERRORS = {
    "403": (403, "forbidden"),
    "404": (404, "model not found"),
    "500": (500, "llama runner process has terminated"),
    "429": (429, "rate limit reached"),
    "503": (503, "server busy, please try again. maximum pending requests exceeded"),
    "memory": (500, "model requires more system memory (5.1 GiB) than is available (1.2 GiB)"),
    "too long": (400, "the input length exceeds the context length"),
}
OUTAGES = ("403", "404", "500", "503", "memory", "hang", "stall", "drop", "error in stream", "web page")
BAD_REPLIES = ("too long", "cut", "empty", "endless", "endless silence", "off format", "only thinking")
QUIRKS = ("thinking", "no logprobs", "echo", "empty thought", "afresh")  # the reply can still be used


def parrot(request):
    """The prompt's last example answer, which is at least of the right form."""
    *chat, last = request["messages"]
    examples = [message["content"] for message in chat if message["role"] == "assistant"]
    opening = last["content"] if last["role"] == "assistant" else ""
    example = examples[-1] if examples else "It is a fine day."
    return example.removeprefix(opening) if example.startswith(opening) else " " + example


def probed(request):
    """The right answer, if this is one of the questions that find out what a server can do."""
    last, options = request["messages"][-1]["content"], request.get("options", request)
    if last == SEQUEL.opening:
        return " 15,"
    limit = next(
        options[key] for key in ("max_tokens", "max_completion_tokens", "num_predict") if key in options
    )
    return "Yes" if last == CHOICE.turns[-1] and limit == CHOICE.max_tokens else ""


def unspelt(chatml):
    """The messages of a raw prompt."""
    turns = (turn.removesuffix("<|im_end|>\n").split("\n", 1) for turn in chatml.split("<|im_start|>")[1:])
    messages = [{"role": role, "content": text.removeprefix("<think>\n\n</think>\n")} for role, text in turns]
    return messages if messages[-1]["content"] else messages[:-1]


def loaded(on_card, model="faulty:latest", family="llama"):
    """Ollama's page of its loaded models, with so many percent of this one on the graphics card."""
    entry = {"model": model, "size": 100, "size_vram": on_card, "details": {"family": family}}
    return {"/api/ps": {"models": [entry]}}


class FaultyServer:
    def __init__(self, model="faulty", fault=None):
        self.model = model
        self.models = [model]
        self.fault = fault
        self.next_faults = []
        self.answer = parrot
        self.candidates = None  # {token: probability} for the first token; by default the answer's own
        self.thought = []  # tokens that come before every answer, and count towards its length
        self.script = None  # messages to stream as they are, in place of a reply
        self.before_reply = lambda request: None
        self.key = None  # if set, the bearer token that it demands
        self.unknown_fields = ()  # fields of a request that it refuses, as a strict server does
        self.objection = lambda request: None  # a status and a message, for any request, probes included
        self.bases = {"ollama": "", "openai": "/v1"}  # the path under which each API is served
        self.keys = []  # every Authorization header that it was sent
        self.retry_after = None  # the header that goes with a 429
        self.pages = {}  # what other paths answer, such as "/api/ps"
        self.library = set()  # the models that can be pulled
        self.pull_fault = None  # "error", "cut" or "drop", shortly before the end
        self.requests = []  # the body of each chat, but for those that find out what it can do
        self.created = []
        self.blobs = {}
        self.port = 0
        self._http = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        self.stopping, self.lines = threading.Event(), []
        self._http = _Http(("127.0.0.1", self.port), _Handler)
        self._http.owner = self
        self.port = self._http.server_port
        threading.Thread(target=self._http.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def stop(self):
        if self._http:
            self._http.shutdown()
            self._http.server_close()
            self._http = None
            for line in self.lines:
                with suppress(OSError):
                    line.shutdown(socket.SHUT_RDWR)
            self.stopping.set()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class _Http(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, request, client_address):
        """Clients hang up on purpose."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def setup(self):
        super().setup()
        self.owner = self.server.owner
        self.owner.lines.append(self.connection)

    def log_message(self, *_):
        pass

    def parse_request(self):
        """The rest of the handler sees each API at its usual path."""
        if parsed := super().parse_request():
            self.owner.keys += self.headers.get_all("Authorization", ())
            self.path = self.usual_path()
        return parsed

    def usual_path(self):
        for api, usual, routes in (
            ("ollama", "", r"/api/.*"),
            ("openai", "/v1", r"/models|(/chat)?/completions"),
        ):
            base = self.owner.bases.get(api)
            if base is not None and (route := re.fullmatch(f"{base}({routes})", self.path)):
                return usual + route[1]
        return self.path if self.path in (*self.owner.pages, "/apply-template") else "/nowhere"

    def do_GET(self):
        if objection := self.owner.objection({"path": self.path}):
            self.send(objection[0], self.error(objection[1]))
        elif self.path in self.owner.pages:
            self.send(200, self.owner.pages[self.path])
        elif self.path == "/api/tags":
            self.send(200, {"models": [{"model": name} for name in self.owner.models]})
        elif self.path == "/v1/models":
            self.send(200, {"data": [{"id": name} for name in self.owner.models]})
        else:
            self.send(404, {"error": "not found"})

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))) or self.read_chunks()
        if self.path.startswith("/api/blobs/"):
            self.owner.blobs["sha256:" + hashlib.sha256(body).hexdigest()] = body
            return self.send(201, {})
        request = json.loads(body)
        if self.path == "/nowhere":
            return self.send(404, {"error": "not found"})
        if objection := self.owner.objection(request):
            return self.send(objection[0], self.error(objection[1]))
        if self.path == "/api/create":
            self.owner.created.append(request)
            self.owner.models.append(request["model"] + ":latest")
            return self.send(200, {"status": "success"})
        if self.path == "/api/show":
            return self.send(200, {"model_info": {"general.version": self.edition_of(request["model"])}})
        if self.path == "/apply-template":
            return self.send(200, {"prompt": json.dumps(request["messages"]) + "\n"})
        if request.get("prompt", "").startswith("<|im_start|>"):
            request["messages"] = unspelt(request["prompt"])
        elif self.path == "/v1/completions":
            chat, _, opening = request["prompt"].partition("\n")
            request["messages"] = [*json.loads(chat), {"role": "assistant", "content": opening}]
        return self.pull(request["model"]) if self.path == "/api/pull" else self.chat(request)

    def edition_of(self, name):
        for created in reversed(self.owner.created):
            if created["model"] == name:
                with tempfile.NamedTemporaryFile() as file:
                    file.write(self.owner.blobs[created["files"]["model.gguf"]])
                    file.flush()
                    return gguf.GGUFReader(file.name).fields["general.version"].contents()
        return ""

    def pull(self, name):
        self.begin()
        self.emit({"status": "pulling manifest"})
        if fault := self.owner.pull_fault:
            self.emit({"status": "pulling", "total": 1000, "completed": 950})
            if fault == "drop":
                self.connection.shutdown(socket.SHUT_RDWR)
            elif fault == "error":
                self.emit({"error": "max retries exceeded: unexpected EOF"})
        elif name in self.owner.library:
            for completed in (0, 500, 1000):
                self.emit({"status": "pulling", "total": 1000, "completed": completed})
            self.owner.models.append(name)
            self.emit({"status": "success"})
        else:
            self.emit({"error": "pull model manifest: no such host"})
        self.write(b"")

    def chat(self, request):
        owner = self.owner
        if probing := probed(request):
            fault = owner.fault if owner.fault in QUIRKS else None
        else:
            owner.requests.append(request)
            fault = owner.next_faults.pop(0) if owner.next_faults else owner.fault
            owner.before_reply(request)
        given = self.headers.get("Authorization", "")
        if owner.key and given != f"Bearer {owner.key}":
            return self.send(401, self.error(f"Incorrect key: {given}"))
        if unknown := [name for name in owner.unknown_fields if name in request]:
            return self.send(400, self.error(f"Unrecognized request argument: {unknown[0]}"))
        if fault in ERRORS:
            return self.send(ERRORS[fault][0], self.error(ERRORS[fault][1]))
        if fault == "web page":
            return self.send(200, "<html><h1>Welcome to the hotel network</h1></html>")
        if fault == "hang":
            return owner.stopping.wait()
        return self.stream(request, fault) if probing or owner.script is None else self.recite(owner.script)

    def recite(self, script):
        self.begin()
        for message in script:
            self.emit(message)
        self.write(b"")

    def stream(self, request, fault):
        last = request["messages"][-1]
        text = probed(request) or self.owner.answer(request)
        text = {"empty": "", "off format": "Certainly! ```{]"}.get(fault, text)
        if fault == "afresh" and last["role"] == "assistant":
            text = "Oh, it has been a busy day."
        if fault == "echo" and last["role"] == "assistant":
            text = last["content"] + text
        tokens = [*self.owner.thought, *re.findall(r"\s*\S+|\s+", text)]
        if fault == "empty thought":
            tokens = ["<think>", "\n\n", "</think>", "\n\n", *tokens]
        options = request.get("options", request)
        limit = options.get("max_tokens") or options.get("max_completion_tokens") or options["num_predict"]
        for stop in options.get("stop", ()):
            tokens = list(takewhile(lambda token, stop=stop: token.strip(" ") != stop, tokens))
            tokens = tokens[:1] if fault == "empty thought" and stop == "\n" else tokens
        ending, tokens = "length" if len(tokens) >= limit else "stop", tokens[:limit]
        if fault == "thinking":
            tokens = ["<th", "ink>", "Let me", " see.", "</think>", "\n\n", *tokens]
        elif fault == "only thinking":
            ending, tokens = "length", ["<think>", "Let me", " see."]

        if fault == "filtered":
            ending = "content_filter"

        self.begin()
        for index, token in enumerate(tokens):
            scored = request.get("logprobs") and fault != "no logprobs"
            odds = (index == 0 and self.owner.candidates) or {token: 0.9, "~": 0.1}
            self.emit(self.piece(token, odds if scored else None))
        while fault in ("endless", "endless silence") and not self.owner.stopping.is_set():
            self.emit(self.piece(" and on" if fault == "endless" else ""))
        if fault == "stall":
            self.owner.stopping.wait()
        elif fault == "drop":
            self.connection.shutdown(socket.SHUT_RDWR)
        elif fault == "error in stream":
            self.emit(self.error("an error was encountered while running the model"))
        elif fault != "cut":
            self.emit(self.ending(ending, len(str(request["messages"])) // 4, len(tokens)))
        self.write(b"")

    @property
    def openai(self):
        return self.path.startswith("/v1")

    def error(self, message):
        return {"error": {"message": message} if self.openai else message}

    def piece(self, token, odds=None):
        top = [{"token": each, "logprob": math.log(share)} for each, share in (odds or {}).items()]
        scores = [{"token": token, "logprob": -0.1, "top_logprobs": top}] if odds else None
        if self.openai:
            text = {"text": token} if self.path == "/v1/completions" else {"delta": {"content": token}}
            return {"choices": [text | {"logprobs": scores and {"content": scores}}]}
        if self.path == "/api/generate":
            return {"response": token, "logprobs": scores, "done": False}
        return {"message": {"role": "assistant", "content": token}, "logprobs": scores, "done": False}

    def ending(self, reason, read, written):
        if self.openai:
            usage = {"prompt_tokens": read, "completion_tokens": written}
            return {"choices": [{"delta": {}, "finish_reason": reason}], "usage": usage}
        counts = {"prompt_eval_count": read, "eval_count": written}
        return self.piece("") | counts | {"done": True, "done_reason": reason}

    def send(self, status, content):
        data = (content if isinstance(content, str) else json.dumps(content)).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        if status == 429 and self.owner.retry_after:
            self.send_header("Retry-After", self.owner.retry_after)
        self.end_headers()
        self.wfile.write(data)

    def begin(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream" if self.openai else "application/x-ndjson")
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()

    def emit(self, message):
        line = json.dumps(message)
        self.write((f"data: {line}\n\n" if self.openai else f"{line}\n").encode())

    def write(self, data):
        self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))

    def read_chunks(self):
        body = b""
        while size := int(self.rfile.readline(), 16):
            body += self.rfile.read(size + 2)[:-2]
        self.rfile.readline()
        return body
