"""Answers every request on loopback with a demand for a password, and prints its port."""

from http.server import BaseHTTPRequestHandler, HTTPServer


class Locked(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(401)
        self.send_header("WWW-Authenticate", 'Basic realm="private"')
        self.end_headers()


server = HTTPServer(("127.0.0.1", 0), Locked)
print(server.server_port, flush=True)
server.serve_forever()
