"""A stand-in for Cloud Storage, S3 and SageMaker's API on loopback, which can be made to misbehave.

    python3 fake_store.py FOLDER [CERTIFICATE KEY]

prints its address, and serves each subfolder as a bucket. It checks tokens, but no signature.
"""

import hashlib
import http.server
import json
import socket
import ssl
import sys
import threading
import time
from email.utils import formatdate
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import parse_qs, quote_plus, unquote, urlsplit


class Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def answer(self, status, body, **headers):
        body = body.encode() if isinstance(body, str) else body
        self.send_response_only(status)
        headers |= {
            "Content-Length": len(body),
            "Date": formatdate(time.time() + self.server.skew, usegmt=True),
        }
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body)

    def refuse(self, status, code, **headers):
        echo = f"<Token-0>{self.headers['x-amz-security-token']}</Token-0>"
        self.answer(status, f"<Error><Code>{code}</Code><Message>Words.</Message>{echo}</Error>", **headers)

    def misbehaves(self):
        self.server.requests.append(
            SimpleNamespace(command=self.command, path=self.path, headers=self.headers)
        )
        fault = next(self.server.faults, None)
        login = self.headers["x-amz-security-token"] or self.headers["Authorization"]
        if fault == "reset":
            self.connection.shutdown(socket.SHUT_RDWR)
        elif fault:
            self.refuse(*fault[:2], **dict(*fault[2:]))
        elif self.server.login not in (None, login):
            self.refuse(*((400, "ExpiredToken") if "x-amz-security-token" in self.headers else (401, "")))
        else:
            return False
        return True

    def do_POST(self):
        name = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["TrainingJobName"]
        if not self.misbehaves():
            absent = {"__type": "ValidationException", "message": "Requested resource not found."}
            self.answer(
                200 if name in self.server.jobs else 400, json.dumps(self.server.jobs.get(name, absent))
            )

    def do_GET(self):
        if self.misbehaves():
            return
        url = urlsplit(self.path)
        bucket, _, key = unquote(url.path)[1:].partition("/")
        folder = self.server.folder / bucket
        if not folder.is_dir():
            self.refuse(404, "NoSuchBucket")
        elif url.query:
            self.list(folder, {name: values[0] for name, values in parse_qs(url.query).items()})
        elif not (folder / key).is_file():
            self.refuse(404, "NoSuchKey")
        else:
            content = (folder / key).read_bytes()
            first, last = map(int, self.headers["Range"][len("bytes=") :].split("-"))
            self.answer(*((200, content) if self.server.ignores_ranges else (206, content[first : last + 1])))

    def list(self, folder, query):
        prefix, items = query.get("prefix", ""), {}
        for path in folder.rglob("*"):
            key = str(path.relative_to(folder))
            if not path.is_file() or not key.startswith(prefix):
                continue
            if "delimiter" in query and "/" in key[len(prefix) :]:
                key = key[: key.index("/", len(prefix)) + 1]
                items[key] = f"<CommonPrefixes><Prefix>{quote_plus(key)}</Prefix></CommonPrefixes>"
            else:
                content = path.read_bytes()
                etag = hashlib.md5(self.server.etag_salt + content).hexdigest()
                written = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(path.stat().st_mtime))
                items[key] = (
                    f"<Contents><Key>{quote_plus(key)}</Key><Size>{len(content)}</Size><LastModified>{written}"
                    f"</LastModified><ETag>{etag}</ETag></Contents>"
                )
        start = int(query.get("continuation-token", 0))
        end = start + int(query.get("max-keys", self.server.page_size))
        text = "".join(items[key] for key in sorted(items)[start:end]) + "<EncodingType>url</EncodingType>"
        if end < len(items):
            text += f"<IsTruncated>true</IsTruncated><NextContinuationToken>{end}</NextContinuationToken>"
        self.answer(200, f"<ListBucketResult>{text}</ListBucketResult>")


class FakeStore(http.server.ThreadingHTTPServer):
    """Each of `faults` answers one request: `reset`, or a status, a code and perhaps headers."""

    request_queue_size = 64

    def __init__(self, folder, certificate=None, key=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = Path(folder)
        self.url = f"{'https' if certificate else 'http'}://127.0.0.1:{self.server_port}"
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate, key)
            self.socket = context.wrap_socket(self.socket, server_side=True)
        self.requests, self.faults, self.jobs = [], iter(()), {}
        self.login, self.skew, self.page_size, self.ignores_ranges = None, 0, 1000, False
        self.etag_salt = b""
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def handle_error(self, *_):
        """A client may hang up."""

    def close(self):
        self.shutdown()
        self.server_close()


if __name__ == "__main__":
    print(FakeStore(*sys.argv[1:]).url, flush=True)
    sys.stdin.read()
