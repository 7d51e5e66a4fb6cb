"""Starts one server for all tests, and gives each test worlds of its own through the control API."""

import json
import os
import secrets
import shlex
import subprocess

import pytest
import requests


@pytest.fixture(scope="session")
def control():
    command = shlex.split(os.environ.get("ORGWORLD", "npx orgworld"))
    flags = ["--port", "0", "--json", "--preset", "startup"]
    token = secrets.token_hex()
    # Only the server's environment has the token, so that an agent does not inherit it.
    env = {**os.environ, "ORGWORLD_CONTROL_TOKEN": token}
    with subprocess.Popen([*command, "serve", *flags], stdout=subprocess.PIPE, env=env) as server:
        try:
            access = json.loads(server.stdout.readline())["control"]

            def call(method, path, **body):
                headers = {"authorization": f"Bearer {token}"}
                response = requests.request(method, access["url"] + path, headers=headers, json=body or None, timeout=120)
                assert response.ok, response.text
                return response.json() if response.content else None

            yield call
        finally:
            server.terminate()


@pytest.fixture
def new_world(control):
    ids = []

    def make(**options):
        world = control("POST", "/worlds", **options)
        ids.append(world["id"])
        return world

    yield make
    for each in ids:
        control("DELETE", f"/worlds/{each}")
