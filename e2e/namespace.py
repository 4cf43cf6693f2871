"""A network of its own, which nothing can leave."""

import subprocess
from functools import cache

# The rule for local addresses moves down, so that a test can put one above it that loses packets.
_SET_UP = """set -e
PATH=$PATH:/usr/sbin:/sbin
ip link set lo up
ip link add hornburg0 type veth peer name hornburg1
ip addr add 10.9.0.2/24 dev hornburg0
ip link set hornburg0 up
ip link set hornburg1 up
ip route add default dev hornburg0
ip rule add pref 2 lookup local
ip rule del pref 0
exec "$@"
"""
ALONE = ["unshare", "-Urn", "sh", "-c", _SET_UP, "sh"]


@cache
def why_not():
    """Empty if one can be made here."""
    try:
        done = subprocess.run([*ALONE, "true"], capture_output=True, text=True)
    except FileNotFoundError:
        return "a network namespace needs Linux, with unshare and ip"
    return (
        f"no network namespace can be made here: {done.stderr.strip()}" if done.returncode else ""
    )
