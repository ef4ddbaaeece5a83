"""A real MinIO, and a relay in front of it that counts requests and can be cut."""

import http.client
import http.server
import os
import socket
import subprocess
import tempfile
import threading
import urllib.request
from contextlib import ExitStack, suppress

import boto3
from isolation import require_isolation, tool, wait_until

ADDRESS = ("127.0.0.1", 9000)
ENDPOINT = "http://127.0.0.1:9000"
RELAY_ENDPOINT = "http://127.0.0.1:9100"
REGION = "eu-west-1"
KEYS = {"AWS_ACCESS_KEY_ID": "testkey", "AWS_SECRET_ACCESS_KEY": "testsecret"}


def is_up():
    with suppress(OSError), urllib.request.urlopen(f"{ENDPOINT}/minio/health/cluster"):
        return True
    return False


def client_of(service):
    keys = {name.lower(): value for name, value in KEYS.items()}
    return boto3.client(service, endpoint_url=ENDPOINT, region_name=REGION, **keys)


class Minio(ExitStack):
    def __enter__(self):
        require_isolation()
        folder = self.enter_context(tempfile.TemporaryDirectory(prefix="minio-"))
        variables = {"MINIO_ROOT_USER": "testkey", "MINIO_ROOT_PASSWORD": "testsecret", "HOME": folder}
        variables |= {"MINIO_UPDATE": "off", "MINIO_BROWSER": "off", "MINIO_SITE_REGION": REGION}
        command = [tool("minio"), "server", "--quiet", "--address", "127.0.0.1:9000", f"{folder}/data"]
        server = subprocess.Popen(command, env=os.environ | variables, stderr=subprocess.DEVNULL)
        self.enter_context(server)
        self.callback(server.kill)
        wait_until("MinIO is up", is_up)
        self.client = client_of("s3")
        return self

    def make_bucket(self, name):
        self.client.create_bucket(Bucket=name, CreateBucketConfiguration={"LocationConstraint": REGION})

    def put(self, bucket, key, content):
        self.client.put_object(Bucket=bucket, Key=key, Body=content)


class RelayHandler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        if self.server.is_cut:
            self.server.cuts += 1
            self.connection.shutdown(socket.SHUT_RDWR)
            return
        onward = http.client.HTTPConnection(*ADDRESS)
        onward.request("GET", self.path, headers=dict(self.headers))
        reply = onward.getresponse()
        body = reply.read()
        onward.close()
        (self.server.listings if "list-type" in self.path else self.server.reads).append(len(body))
        self.send_response_only(reply.status)
        for name, value in reply.getheaders():
            if name.lower() not in ("content-length", "transfer-encoding"):
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


class Relay(http.server.ThreadingHTTPServer):
    """`listings` and `reads` hold the size of each answer."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 9100), RelayHandler)
        self.is_cut, self.cuts, self.listings, self.reads = False, 0, [], []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A client that is killed breaks its connections."""

    def await_polls(self, count):
        wanted = len(self.listings) + count
        wait_until(f"{count} more polls have come", lambda: len(self.listings) >= wanted)
