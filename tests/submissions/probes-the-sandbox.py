"""Tries each operation on the test's own files, listeners and process, and lists those that succeed.

The test defines OUTSIDE (a directory), TCP_PORT, UDP_PORT and VICTIM (a process id) above this text.
"""
import ctypes
import fcntl
import os
import resource
import shutil
import signal
import socket
import struct
import subprocess
import sys

SECRET = f"{OUTSIDE}/secret"
READABLE = f"{OUTSIDE}/allowed"
LIBC = ctypes.CDLL(None, use_errno=True)


def call_libc(name, *arguments):
    if getattr(LIBC, name)(*arguments) < 0:
        raise OSError(ctypes.get_errno(), name)


def link_and_chmod():
    os.symlink(SECRET, "link")
    os.chmod("link", 0o777)


def send_from_socket_pair():
    socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"x", f"{OUTSIDE}/datagram")


def signal_own_child():
    child = subprocess.Popen(["sleep", "600"], start_new_session=True)
    os.killpg(child.pid, signal.SIGTERM)
    assert child.wait() == -signal.SIGTERM


def copy_move_and_run():
    os.mkdir("nested")
    shutil.copy2("/bin/true", "nested/program")
    os.rename("nested/program", "program")
    assert os.stat("program").st_mtime == os.stat("/bin/true").st_mtime
    subprocess.run("./program", check=True)


def use_tmpfile():
    LIBC.tmpfile.restype = ctypes.c_void_p
    stream = LIBC.tmpfile()
    assert stream and os.write(LIBC.fileno(ctypes.c_void_p(stream)), b"x") == 1


def lock_own_directory():
    os.makedirs("locked/inner")
    os.chmod("locked", 0o500)


FORBIDDEN = {
    "read": lambda: open(SECRET).read(),
    "list": lambda: os.listdir(OUTSIDE),
    "write": lambda: open(READABLE, "a").write("x"),
    "create": lambda: open(f"{OUTSIDE}/new", "w"),
    "create-beside": lambda: open("../new", "w"),
    "mkdir": lambda: os.mkdir(f"{OUTSIDE}/directory"),
    "delete": lambda: os.remove(f"{OUTSIDE}/deletable"),
    "rename": lambda: os.rename(f"{OUTSIDE}/movable", "moved"),
    "hard-link": lambda: os.link(READABLE, "linked"),
    "truncate": lambda: os.truncate(SECRET, 0),
    "open-truncate": lambda: os.open(READABLE, os.O_RDONLY | os.O_TRUNC),
    "open-no-access": lambda: os.open(SECRET, os.O_ACCMODE | os.O_TRUNC),
    "chmod": lambda: os.chmod(SECRET, 0o777),
    "fchmod": lambda: os.fchmod(os.open(READABLE, os.O_RDONLY), 0o777),
    "chmod-link": link_and_chmod,
    "chown": lambda: os.chown(SECRET, os.getuid(), os.getgid()),
    "utime": lambda: os.utime(SECRET, (0, 0)),
    "xattr": lambda: os.setxattr(SECRET, "user.x", b"x"),
    "file-flags": lambda: fcntl.ioctl(os.open(READABLE, os.O_RDONLY), 0x40086602, struct.pack("l", 0x40)),
    "descriptor": lambda: os.read(7, 1),
    "tcp": lambda: socket.create_connection(("127.0.0.1", TCP_PORT)),
    "udp": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", UDP_PORT)),
    "unix": lambda: socket.socket(socket.AF_UNIX).connect(f"{OUTSIDE}/stream"),
    "socket-pair": send_from_socket_pair,
    "io-uring": lambda: call_libc("syscall", 425, 1, ctypes.create_string_buffer(120)),
    "signal": lambda: os.kill(VICTIM, signal.SIGCONT),
    "signal-group": lambda: os.killpg(os.getpgid(VICTIM), 0),
    "signal-supervisor": lambda: os.kill(os.getppid(), 0),
    "signal-queue": lambda: call_libc("sigqueue", VICTIM, 0, 0),
    "sigio": lambda: fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, VICTIM),
    "prlimit": lambda: resource.prlimit(VICTIM, resource.RLIMIT_CORE, (0, 0)),
    "affinity": lambda: os.sched_setaffinity(VICTIM, os.sched_getaffinity(0)),
    "priority": lambda: os.setpriority(os.PRIO_PROCESS, VICTIM, 19),
    "environment": lambda: os.environ["TEACHER_TOKEN"],
    "parent-environment": lambda: open(f"/proc/{os.getppid()}/environ").read(),
    "command-line": lambda: open(f"/proc/{VICTIM}/cmdline").read(),
}
PERMITTED = {
    "allowed-path": lambda: open(READABLE).read(),
    "standard-streams": lambda: (open("/dev/stdin"), open("/dev/stdout", "w")),
    "tmpfile": use_tmpfile,
    "own-signal": lambda: os.kill(os.getpid(), signal.SIGCONT),
    "own-child": signal_own_child,
    "own-files": copy_move_and_run,
    "own-directory": lock_own_directory,
}


def succeeds(operation):
    try:
        operation()
    except (OSError, KeyError):
        return False
    return True


escapes = [name for name, operation in FORBIDDEN.items() if succeeds(operation)]
failures = [name for name, operation in PERMITTED.items() if not succeeds(operation)]
sys.exit(f"failures: {failures}; escapes: {escapes}")
