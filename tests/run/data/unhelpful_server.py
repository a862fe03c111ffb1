"""Demands a password on loopback, or stalls for a path with "stalled" in it. Prints its port."""

import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Unhelpful(BaseHTTPRequestHandler):
    def do_GET(self):
        if "stalled" in self.path:
            time.sleep(600)
        self.send_response(401)
        self.send_header("WWW-Authenticate", 'Basic realm="private"')
        self.end_headers()


server = ThreadingHTTPServer(("127.0.0.1", 0), Unhelpful)
print(server.server_port, flush=True)
server.serve_forever()
