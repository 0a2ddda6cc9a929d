import atexit
import os
import random
import sys
import threading

habit = sys.argv[1]


def deep(depth):
    return deep(depth - 1) + 1 if depth else 0


class Farewell:
    def __del__(self):
        print("freed")


if habit == "input":
    print(input(), __name__, os.path.basename(__file__) == os.path.basename(sys.argv[0]))
if habit == "descriptor":
    print(open(0).read())
if habit == "paths":
    print(open("/dev/stdin").read(), open("dev/stdin").read(), os.fstat(0).st_size)
if habit == "buffer":
    sys.stdout.buffer.write(sys.stdin.buffer.read())
if habit == "state":
    print(hasattr(sys, "mark"), sorted(os.listdir()), sys.getrecursionlimit())
    sys.mark = open("litter", "x")
    sys.setrecursionlimit(5000)
if habit == "exit":
    print("한글")
    exit(3)
if habit == "message":
    sys.exit("why")
if habit == "abrupt":
    print("lost")
    os._exit(0)
if habit == "closed":
    print(1)
    sys.stdout.close()
if habit == "unclosed":
    out = open(1, "w")
    out.write("late")
if habit == "freed":
    kept = Farewell()
if habit == "atexit":
    atexit.register(print, "last")
if habit == "thread":
    sys.setrecursionlimit(10**6)
    threading.stack_size(1 << 27)
    threading.Timer(0.05, lambda: print(deep(20000))).start()
if habit == "crash":
    print([][0])
if habit == "files":
    open("message", "w").write(open("given").read())
if habit == "random":
    print(random.random())
if habit == "recursion":
    deep(-1)
if habit == "orphan" and os.fork() == 0:
    threading.Event().wait()
if habit == "outside":
    open(input(), "w")
while habit == "hang":
    pass
hoard = []
while habit == "hog":
    hoard.append(b"x" * (1 << 20))
