"""One of the staff, with a phone."""

import json

from rpi_games.service import staff_password
from tests.web.site import JSON

PASSWORD = "grüne Scheibe 42"


def set_password(state_dir, password=PASSWORD):
    staff_password.store(state_dir, staff_password.Hashed.of(password))


class Member:
    def __init__(self, client):
        self.client, self.headers = client, {}

    def sign_in(self, password=PASSWORD):
        answer = self.post("sign-in", password=password)
        if answer.status == 200:
            cookie = answer.getheader("Set-Cookie").partition(";")[0]
            self.headers = {"Cookie": cookie, "X-Staff-Token": json.loads(answer.body)["token"]}
        return answer

    def get(self, route):
        return self.client.request("GET", f"/staff/api/{route}", None, self.headers)

    def post(self, route, headers=None, **arguments):
        headers = JSON | self.headers | (headers or {})
        return self.client.request("POST", f"/staff/api/{route}", json.dumps(arguments), headers)

    def state(self):
        return json.loads(self.get("state").body)

    def machine(self, name):
        return next(it for it in self.state()["machines"] if it["name"] == name)
